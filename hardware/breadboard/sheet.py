"""Schematic symbols, on a sheet that can tell what its drawing connects."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from itertools import pairwise

from hardware.circuit import netlist
from hardware.svg import Point, Svg

_WIRE, _BODY, _FILL, _SUPPLY, _FAINT = "#146c2e", "#7a1616", "#fffbe8", "#b3261e", "#555555"
_LEAD = 30  # how far a pin sticks out of its box

Pins = Mapping[int, tuple[str, float]]  # by pin number: its name, and its y


class Sheet:
    """Each symbol returns the points of its pins. Lines that only cross do not join."""

    def __init__(self, circuit: netlist.Circuit, svg: Svg) -> None:
        self.circuit, self.svg = circuit, svg
        self._pins: list[tuple[netlist.Terminal, Point]] = []
        self._labels: list[tuple[str, Point]] = []
        self._wires: list[tuple[Point, ...]] = []

    def nets(self) -> netlist.Nets:
        links: list[tuple[Hashable, Hashable]] = [*self._pins, *self._labels]
        links += [(wire[0], wire[-1]) for wire in self._wires]
        links += [(end, wire[0]) for end, wire in self._tees()]
        return netlist.joined([pin for pin, _ in self._pins], links)

    def finish(self) -> str:
        """Puts a dot wherever three lines meet."""
        ends = Counter(end for wire in self._wires for end in (wire[0], wire[-1]))
        crowded = {end for end, count in ends.items() if count > 2}
        for point in sorted(crowded | {end for end, _ in self._tees()}):
            self.svg.circle(point, 3.5, _WIRE)
        return str(self.svg)

    def _tees(self) -> Iterator[tuple[Point, tuple[Point, ...]]]:
        ends = {end for wire in self._wires for end in (wire[0], wire[-1])}
        for wire in self._wires:
            for (x1, y1), (x2, y2) in pairwise(wire):
                (left, right), (top, bottom) = sorted((x1, x2)), sorted((y1, y2))
                for x, y in ends - {wire[0], wire[-1]}:
                    if left <= x <= right and top <= y <= bottom:
                        yield (x, y), wire

    def wire(self, *points: Point) -> None:
        self._wires.append(points)
        self.svg.line(*points, color=_WIRE)

    def supply(self, name: str, at: Point) -> None:
        x, y = at
        self._labels.append((name, at))
        self.svg.line(at, (x, y - 14), (x - 7, y - 14), (x + 7, y - 14), color=_SUPPLY)
        self.svg.text(name, (x, y - 24), 12, color=_SUPPLY, bold=True)

    def ground(self, at: Point) -> None:
        x, y = at
        self._labels.append(("GND", at))
        self.svg.line(at, (x, y + 10), (x - 8, y + 10), (x, y + 19), (x + 8, y + 10), (x, y + 10))

    def note(self, at: Point, *lines: str) -> None:
        for n, line in enumerate(lines):
            self.svg.text(line, (at[0], at[1] + 17 * n), 12, "start", _FAINT)

    def pin(self, ref: str, number: int, at: Point) -> Point:
        self._pins.append(((ref, number), at))
        return at

    def lead(self, ref: str, number: int, start: Point, end: Point) -> Point:
        """A pin with its number beside it."""
        self.svg.line(start, end, color=_BODY)
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        self.svg.text(str(number), (x, y - 8) if start[1] == y else (x + 11, y), 11, color=_FAINT)
        return self.pin(ref, number, end)

    def caption(self, ref: str, at: Point, anchor: str = "middle") -> None:
        self.svg.text(f"{ref}: {self.circuit[ref].value}", at, 13, anchor, bold=True)

    def block(
        self, ref: str, corner: Point, size: Point, left: Pins, right: Pins
    ) -> dict[int, Point]:
        (x, y), (width, height) = corner, size
        self.svg.box(x, y, width, height, _FILL, _BODY)
        self.caption(ref, (x + width / 2, y - 13))
        points = {}
        for pins, edge, out, anchor in (left, x, -1, "start"), (right, x + width, 1, "end"):
            for number, (name, level) in pins.items():
                self.svg.text(name, (edge - 6 * out, level), 12, anchor)
                points[number] = self.lead(ref, number, (edge, level), (edge + _LEAD * out, level))
        return points

    def gate(self, ref: str, x: float, y: float, pins: tuple[int, int, int]) -> list[Point]:
        """One buffer. Its pins are the input, the output, and the enable, which is active low."""
        corners = (x - 20, y - 22), (x + 24, y), (x - 20, y + 22), (x - 20, y - 22)
        self.svg.line(*corners, color=_BODY, fill=_FILL)
        self.svg.circle((x, y + 16), 4, "white", _BODY)
        leads = ((x - 20, y), (x - 45, y)), ((x + 24, y), (x + 45, y)), ((x, y + 20), (x, y + 42))
        return [self.lead(ref, pin, *lead) for pin, lead in zip(pins, leads, strict=True)]

    def unused(self, at: Point) -> None:
        x, y = at
        for slant in 5, -5:
            self.svg.line((x - 5, y - slant), (x + 5, y + slant), color=_FAINT)

    def resistor(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        self.svg.line((x - 35, y), (x + 35, y), color=_BODY)
        self.svg.box(x - 20, y - 8, 40, 16, _FILL, _BODY)
        self.caption(ref, (x, y - 22))
        return self.pin(ref, 1, (x - 35, y)), self.pin(ref, 2, (x + 35, y))

    def upright_resistor(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        self.svg.line((x, y - 35), (x, y + 35), color=_BODY)
        self.svg.box(x - 8, y - 20, 16, 40, _FILL, _BODY)
        self.caption(ref, (x + 14, y), "start")
        return self.pin(ref, 1, (x, y - 35)), self.pin(ref, 2, (x, y + 35))

    def fuse(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        """A resettable one: a resistor with a stroke through it."""
        ends = self.resistor(ref, x, y)
        self.svg.line((x - 22, y + 13), (x - 12, y + 13), (x + 14, y - 13), color=_BODY)
        return ends

    def diode(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        """A Schottky diode that conducts from left to right."""
        self.svg.line((x - 30, y), (x + 30, y), color=_BODY)
        self.svg.line((x - 9, y - 10), (x + 9, y), (x - 9, y + 10), color=_BODY, fill=_BODY)
        bar = (5, 6), (5, 10), (9, 10), (9, -10), (13, -10), (13, -6)
        self.svg.line(*((x + across, y + down) for across, down in bar), color=_BODY)
        self.caption(ref, (x, y - 24))
        return self.pin(ref, 2, (x - 30, y)), self.pin(ref, 1, (x + 30, y))

    def capacitor(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        for side in -1, 1:
            level = y + 4 * side
            plate = (x, level), (x - 12, level), (x + 12, level)
            self.svg.line((x, y + 20 * side), *plate, color=_BODY)
        self.svg.text(ref, (x + 17, y - 8), 13, "start", bold=True)
        self.svg.text(self.circuit[ref].value, (x + 17, y + 9), 12, "start")
        return self.pin(ref, 1, (x, y - 20)), self.pin(ref, 2, (x, y + 20))

    def battery(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        for n in range(6):
            half = 6 if n % 2 else 14
            self.svg.line((x - half, y - 15 + 6 * n), (x + half, y - 15 + 6 * n), color=_BODY)
        for side in -1, 1:
            self.svg.line((x, y + 15 * side), (x, y + 30 * side), color=_BODY)
        self.svg.text("+", (x - 12, y - 26))
        self.caption(ref, (x + 22, y), "start")
        return self.pin(ref, 1, (x, y - 30)), self.pin(ref, 2, (x, y + 30))

    def piezo(self, ref: str, x: float, y: float) -> tuple[Point, Point]:
        self.svg.box(x - 6, y - 13, 12, 26, _FILL, _BODY)
        for side in -1, 1:
            edge = x + 11 * side
            self.svg.line((x + 30 * side, y), (edge, y), (edge, y - 9), (edge, y + 9), color=_BODY)
        self.caption(ref, (x, y - 26))
        return self.pin(ref, 1, (x - 30, y)), self.pin(ref, 2, (x + 30, y))
