"""Gives the owner's files their own names again."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from host_sim.deploy.drive import Drive
from host_sim.deploy.history import original_name
from host_sim.deploy.ownership import is_the_games


@dataclass(frozen=True)
class GivingBack:
    set_aside: dict[str, str] = field(default_factory=dict)  # edited copies of our programs
    put_back: dict[str, str] = field(default_factory=dict)  # each name, and its backup
    duplicates: list[str] = field(default_factory=list)  # backups that hold nothing else

    def carry_out(self, drive: Drive, tell: Callable[[str], None]) -> None:
        for backup in self.duplicates:
            drive.remove(backup)
        for name, backup in self.put_back.items():
            if name in self.set_aside:
                drive.back_up(name, self.set_aside[name], keep=True)
                tell(f"Kept the game's {name}, which you have edited, as {self.set_aside[name]}.")
            drive.rename(backup, name)
            tell(f"Put your {name} back.")


def giving_back(drive: Drive, backups: list[str], ours: Collection[str]) -> GivingBack:
    """A name goes to its latest backup, unless the owner has put a file there since."""
    steps = GivingBack()
    for name, latest in sorted({original_name(one): one for one in backups}.items()):
        content = drive.read(name)
        is_free = name in ours or not drive.holds(name)
        if is_free or is_the_games(content):
            if not is_free:
                steps.set_aside[name] = drive.backup_name(name)
            steps.put_back[name], content = latest, drive.read(latest)
        others = [one for one in backups if original_name(one) == name]
        steps.duplicates.extend(
            one
            for one in others
            if one != steps.put_back.get(name)
            and content is not None
            and drive.read(one) == content
        )
    return steps
