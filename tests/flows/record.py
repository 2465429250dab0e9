"""`make screens`: takes a snapshot of every screen, as text that shows its pixels, and the rest."""

from pathlib import Path

from host_sim.gallery.scenes import SCENES
from host_sim.views.cells import half_blocks
from tests.console import dialogues
from tests.flows import cues, walks

FOLDER = Path(__file__).with_name("screens")


def recording(device):
    lines = half_blocks(device.kit.oled.frame()).plain.splitlines()
    return "".join(f"{line.rstrip()}\n" for line in lines) + f"lights: {device.lights}\n"


if __name__ == "__main__":
    for folder in (FOLDER, walks.FOLDER):
        folder.mkdir(exist_ok=True)
        for old in folder.iterdir():
            old.unlink()
    for scene in SCENES:
        (FOLDER / f"{scene.name}.txt").write_bytes(recording(scene.stage()).encode())
    cues.FILE.write_bytes("\n".join(map(cues.recording, cues.CUES)).encode())
    for name in walks.WALKS:
        walks.file_of(name).write_bytes(walks.recording(name).encode())
    dialogues.FILE.write_bytes(dialogues.recording().encode())
