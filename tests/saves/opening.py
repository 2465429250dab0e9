import functools
import re

from firmware.state.journal.reading import open_journal
from firmware.state.journal.records import GiveUp, Row, Start
from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.preferences import SETTINGS
from firmware.state.session import Session
from host_sim.parts.flash import Flash


class Tidying(Session):
    """With no loop to make room for it, it makes its own."""

    def save(self, record):
        if self.journal.is_full:
            self.compact()
        super().save(record)


def opened(flash):
    """The session that power-on would make of that flash."""
    return Tidying(*open_journal(flash))


@functools.cache
def with_room(free):
    """A save of some games, and of challenge 123 after one guess, with so many blank bytes."""
    flash = Flash()
    session = opened(flash)
    session.step_setting("brightness")
    for number in range(3):
        session.start(Solo, number)
        session.move(GiveUp)
    session.start(Challenge, 123)
    session.move(Row, 1122, 0, 1)
    return bytes(flash.data).rstrip(b"\xff").ljust(4096 - free, b"\0") + b"\xff" * free


def used(flash):
    return len(flash.data.rstrip(b"\xff"))


def tearing(dice, share):
    """Noise for `Flash.tear`, in which that share of the bits is set."""
    return lambda: sum((dice.random() < share) << bit for bit in range(8))


def state(session):
    """All that a power cut must keep. A game that does not resume is kept in the statistics."""
    game, last = session.game, session.last_game
    return (
        (choices(session), session.fix, session.ladder, session.puzzle_notes, session.has_won),
        game.summary() if game.resumes else [],
        [session.statistics[table] for table in range(24)],
        last and (last.summary(), last.secret),
    )


def choices(session):
    """The rules, and the value of each setting."""
    return session.settings.rules, *(getattr(session.settings, row.name) for row in SETTINGS)


def saved(flash):
    return state(opened(Flash(flash.data)))


def secret_in(flash):
    """That of the latest game, even if power-on would not go back to it."""
    records = open_journal(Flash(flash.data))[1]
    return [record.secret for record in records if isinstance(record, Start)][-1]


def timeless(image):
    """A save's length and records, for comparing two that were played at different speeds."""
    flash = Flash(bytes(image))
    records = open_journal(flash)[1]
    return used(flash), [one[:-1] if hasattr(one, "seconds") else one for one in records]


def without_time(screen):
    return re.sub(r" *[Tt]ime \d+:\d\d", "", screen)
