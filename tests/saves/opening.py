from firmware.state.reading import open_journal
from firmware.state.records import Start
from firmware.state.session import Session
from firmware.state.settings import SETTINGS
from host_sim.parts.flash import Flash


def opened(flash, **options):
    """The session that power-on would make of that flash."""
    return Session(*open_journal(flash), **options)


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
