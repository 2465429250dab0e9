from firmware.state.reading import open_journal
from firmware.state.records import TABLES, Start
from firmware.state.session import Session
from host_sim.parts.flash import Flash


def opened(flash, **options):
    """The session that power-on would make of that flash."""
    return Session(*open_journal(flash), **options)


def state(session):
    """All that a power cut must keep. A game that does not resume is kept in the statistics."""
    game = session.game
    return (
        (session.settings, session.fix, session.ladder),
        game.summary() if game.resumes else [],
        [session.statistics[table] for table in range(len(TABLES))],
    )


def saved(flash):
    return state(opened(Flash(flash.data)))


def secret_in(flash):
    """That of the latest game, even if power-on would not go back to it."""
    records = open_journal(Flash(flash.data))[1]
    return [record.secret for record in records if isinstance(record, Start)][-1]
