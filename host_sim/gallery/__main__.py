"""Writes docs/gallery.md and docs/pictures/."""

import shutil
from pathlib import Path

from PIL import Image

from host_sim.bench import Bench
from host_sim.gallery.scenes import CHALLENGE, OPENING, SCENES
from host_sim.views.picture import render, render_screen

DOCS = Path(__file__).parents[2] / "docs"
_ACROSS = 3
_FRAME_MS = 100


def gallery(folder: Path) -> str:
    cells = []
    for scene in SCENES:
        render_screen(scene.stage().kit.oled.frame(), 2).save(folder / f"{scene.name}.png")
        cells.append(f"![]({folder.name}/{scene.name}.png)<br>{scene.caption}")
    rows = [" | ".join(cells[at : at + _ACROSS]) for at in range(0, len(cells), _ACROSS)]
    return (
        "# Every screen\n\n"
        "These pictures come from the simulator. Run `make pictures` to regenerate them.\n\n"
        + "".join(f"| {row} |\n" for row in (" | " * (_ACROSS - 1), " | ".join(["---"] * _ACROSS)))
        + "".join(f"| {row} |\n" for row in rows)
    )


def animation(path: Path) -> None:
    """A whole game. It begins in mid-play, for the viewers that show only the first frame."""
    bench = Bench(seed=1)
    frames: list[Image.Image] = []

    def film(ms: int) -> None:
        for _ in range(ms // _FRAME_MS):
            bench.wait(_FRAME_MS)
            frames.append(render(bench.kit))

    def play(keys: str) -> None:
        for key in keys:
            bench.hold(key)
            film(100)
            bench.release(key)
            film(1200 if key == "#" else 200)

    film(2000)
    bench.press(CHALLENGE)
    film(500)
    play(OPENING)
    start = len(frames) - 5
    play("5616#")
    film(3500)
    first, *rest = frames[start:] + frames[:start]
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0, optimize=True)


def macropad(folder: Path) -> None:
    """Its keys glow while a guess is typed, and then show the score."""
    bench = Bench(seed=1, board="macropad")
    for name, keys in (("macropad", "K4123#1122#3345#66"), ("macropad-score", "15#")):
        bench.press(keys)
        render(bench.kit).save(folder / f"{name}.png")


def main() -> None:
    folder = DOCS / "pictures"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (DOCS / "gallery.md").write_bytes(gallery(folder).encode())
    animation(folder / "game.gif")
    macropad(folder)


if __name__ == "__main__":
    main()
