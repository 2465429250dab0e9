"""Draws the breadboard as layout.py fills it."""

from firmware.setup import wiring
from hardware.breadboard import layout
from hardware.circuit import pico, symbols
from hardware.circuit.netlist import Circuit
from hardware.pcb import modules
from hardware.svg import INK, Point, Svg

_PITCH = 20
_LEFT, _TOP = 560, 170  # hole a1
_COLUMNS = {
    "L+": -3.5,
    "L-": -2.5,
    **{column: n for n, column in enumerate("abcde")},
    **{column: n for n, column in enumerate("fghij", start=7)},
    "R+": 13.5,
    "R-": 14.5,
}
_COLORS = {
    "black": "#222222",
    "blue": "#1f6fd6",
    "brown": "#8a5a2b",
    "gray": "#9a9a9a",
    "green": "#23a044",
    "orange": "#f58a1f",
    "purple": "#8e44c4",
    "red": "#de2a24",
    "white": "#fafafa",
    "yellow": "#f2d21b",
}
_BANDS = {
    "470 Ω": ("yellow", "purple", "brown"),
    "1 kΩ": ("brown", "black", "red"),
    "10 kΩ": ("brown", "black", "orange"),
}
_BOARD, _METAL, _WARN = "#f4f1e8", "#8d9296", "#b3261e"

# Where the pins of the modules beside the breadboard are drawn.
_MODULE_PINS: dict[str, Point] = {
    **{f"DS1.{n}": (278 + 28 * n, 160) for n in range(1, 5)},
    **{f"KP1.{n}": (50 + 16 * n, 310) for n in range(1, 9)},
    **{f"LED1.{n}": (920, 810 + 40 * n) for n in range(1, 4)},
    **{f"BT1.{n}": (410, 1090 + 80 * n) for n in range(1, 3)},
}

# The corners of the wires that cannot run straight.
_DETOURS: dict[str, list[Point]] = {
    "DS1.1": [(306, 118), (466, 118), (466, 210)],
    "DS1.2": [(334, 100), (806, 100), (806, 250)],
    "DS1.3": [(362, 130), (450, 130), (450, 290)],
    "DS1.4": [(390, 142), (434, 142), (434, 270)],
    "j1": [(818, 170), (818, 218)],
    "j17": [(806, 490), (806, 1010)],
    "c57": [(600, 1258), (878, 1258), (878, 190)],
    "c59": [(600, 1400), (830, 1400)],
}


def draw(circuit: Circuit, build: dict[str, layout.Step], title: str) -> str:
    parts = {ref: list(map(_at, holes)) for s in build.values() for ref, holes in s.parts.items()}
    wires = [wire for step in build.values() for wire in step.wires]

    svg = Svg(1240, 1470 if "LED1" in circuit else 620, title)  # the first stage fills 20 rows
    svg.text(title, (30, 34), 22, "start", bold=True)
    _breadboard(svg)
    _pico(svg, circuit, parts["U1"])
    _oled(svg)
    _keypad(svg)
    if "LED1" in circuit:
        _strip(svg)
        _chip(svg, circuit, parts["U2"])
        _piezo(svg, parts["BZ1"])
    if "BT1" in circuit:
        _battery(svg, parts["U3"])
    for wire in wires:
        _wire(svg, wire)
    for ref, legs in parts.items():
        if ref[0] in "RCDF":
            _two_legs(svg, ref, circuit[ref].value, legs)
    _captions(svg, wires)
    return str(svg)


def _at(place: str) -> Point:
    if place in _MODULE_PINS:
        return _MODULE_PINS[place]
    column, row = layout.column_and_row(place)
    return _LEFT + _COLUMNS[column] * _PITCH, _TOP + (row - 1) * _PITCH


def _breadboard(svg: Svg) -> None:
    top, bottom = _TOP - 36, _TOP + layout.ROWS * _PITCH + 14
    svg.box(_LEFT - 92, top, 404, bottom - top, _BOARD, "#b9b4a5", 8)
    svg.box(_LEFT + 102, top, 16, bottom - top, "#e2ded1")
    for column, offset in _COLUMNS.items():
        x = _LEFT + offset * _PITCH
        holes = [row for row in range(1, layout.ROWS + 1) if layout.has_hole(column, row)]
        for row in holes:
            svg.box(x - 3, _at(f"a{row}")[1] - 3, 6, 6, "#b5b0a2")
        color = {"+": _COLORS["red"], "-": _COLORS["blue"]}.get(column[-1])
        if color:
            side = x + (-11 if column[-1] == "+" else 11)
            svg.line((side, _TOP + 20), (side, bottom - 50), color=color)
        for y in top + 14, bottom - 14:
            svg.text(column[-1], (x, y), 14, color=color or INK, bold=True)
    for row in range(1, layout.ROWS + 1):
        for x in _LEFT - 19, _LEFT + 234:
            svg.text(str(row), (x, _at(f"a{row}")[1]), 10)


def _pico(svg: Svg, circuit: Circuit, pins: list[Point]) -> None:
    (left, top), (right, bottom) = pins[0], pins[20]
    svg.box(left - 11, top - 12, right - left + 22, bottom - top + 24, "#0d6b3b", radius=4)
    middle = (left + right) / 2
    svg.box(middle - 19, top - 46, 38, 44, "#c9cdd1", _METAL, 3)
    svg.text("USB", (middle, top - 24), 12, bold=True)
    for number, (x, y) in enumerate(pins, start=1):
        used = number in circuit["U1"].nets
        inward, anchor = (1, "start") if number <= 20 else (-1, "end")
        svg.circle((x, y), 9, "#f0d078" if used else "#b9a464")
        svg.text(str(number), (x, y), 10, bold=used)
        color = "white" if used else "#7db398"
        svg.text(pico.NAMES[number], (x + 12 * inward, y), 11, anchor, color, bold=used)


def _oled(svg: Svg) -> None:
    svg.box(278, 150, 140, 140, "#1c4f9c", radius=6)
    svg.box(286, 192, 124, 72, "#0a0a0a")
    svg.text("DS1 OLED", (348, 228), 15, color="#9fe3ff")
    for n, name in enumerate(("GND", "VCC", "SCL", "SDA"), start=1):
        svg.text(name, (_MODULE_PINS[f"DS1.{n}"][0], 178), 10, color="white", bold=True)
    svg.text("Go by the labels on your OLED: some swap GND and VCC.", (280, 78), 14, "start", _WARN)


def _keypad(svg: Svg) -> None:
    svg.box(60, 250, 124, 44, "#cfd8dc")
    svg.box(32, 72, 180, 184, "#262626", radius=8)
    for index, legend in enumerate(wiring.KEYS):
        x, y = 59 + 42 * (index % 4), 101 + 42 * (index // 4)
        svg.box(x - 17, y - 17, 34, 34, "#2f6fc4" if legend.isdigit() else "#cf3a32", "white", 5)
        svg.text(legend, (x, y), 18, color="white", bold=True)
    svg.text("KP1, keys up", (122, 272), 12)
    svg.box(54, 288, 136, 24, "#111111", radius=2)
    for n in range(1, 9):
        svg.text(str(n), (_MODULE_PINS[f"KP1.{n}"][0], 297), 11, color="white")


def _strip(svg: Svg) -> None:
    svg.box(910, 832, 310, 116, "#222222", radius=4)
    for n, name in enumerate(("5V", "DIN", "GND"), start=1):
        svg.text(name, (932, _MODULE_PINS[f"LED1.{n}"][1]), 12, "start", "white", bold=True)
    for n in range(wiring.LIGHTS):
        x = 1004 + 60 * n
        svg.box(x - 19, 871, 38, 38, "white", radius=2)
        svg.circle((x, 890), 14, "#f3e9c6", "#c9bf9c")
        svg.text(str(n + 1), (x, 890), 12)
        svg.line((x - 4, 920), (x + 6, 926), (x - 4, 932), color="white", fill="white")
    svg.text("LED1: the arrows point away from the wires", (1065, 815))


def _chip(svg: Svg, circuit: Circuit, pins: list[Point]) -> None:
    (left, top), (right, bottom) = pins[0], pins[7]
    svg.box(left + 6, top - 12, right - left - 12, bottom - top + 24, "#2b2b2b", radius=3)
    svg.circle(((left + right) / 2, top - 12), 7, "#e2ded1")
    for number, (x, y) in enumerate(pins, start=1):
        svg.box(x - 6, y - 4, 12, 8, _METAL)
        svg.text(str(number), (x + (16 if number <= 7 else -16), y), 10, color="white")
    _tag(svg, f"U2 {circuit['U2'].value}, notch up", ((left + right) / 2 - 10, top - 36))


def _piezo(svg: Svg, legs: list[Point]) -> None:
    x, y = legs[0][0], (legs[0][1] + legs[1][1]) / 2
    svg.circle((x, y), 46, "#2b2b2b")
    for leg in legs:
        svg.circle(leg, 5, _METAL)
    svg.text("BZ1 piezo", (x, y), 12, color="white")


def _battery(svg: Svg, boost: list[Point]) -> None:
    svg.box(170, 1140, 240, 140, "#262626", radius=8)
    for n in range(3):
        svg.box(186, 1154 + 40 * n, 170, 32, "#c98f3a", radius=5)
    svg.text("BT1: 3 x AAA, with its switch", (290, 1298))
    for name, place in ("+", "BT1.1"), ("-", "BT1.2"):
        svg.text(name, (390, _MODULE_PINS[place][1]), 18, color="white", bold=True)

    # To scale, with its chips up: as on the back of the board, its body lies right of its pins.
    scale, body = _PITCH / modules.PITCH, modules.BOOST
    x, y = boost[0][0], (boost[0][1] + boost[-1][1]) / 2
    left, top = x - (body.y + body.depth / 2) * scale, y - body.width / 2 * scale
    svg.box(left, top, body.depth * scale, body.width * scale, "#1c3f7c", radius=4)
    names = {pin.number: pin.name for side in symbols.OWN["MiniBoost"] for pin in side}
    for number, pin in enumerate(boost, start=1):
        svg.circle(pin, 6, "#f0d078")
        svg.text(names[number], (x + 11, pin[1]), 11, "start", "white", bold=True)
    svg.box(x + 46, y - 36, 38, 38, "#555a60", radius=6)
    svg.text("U3", (x + 80, y + 22), 12, color="white")
    svg.text("U3 MiniBoost, chips up", (894, y), 13, "start")


def _wire(svg: Svg, wire: layout.Wire) -> None:
    start, end = _at(wire.start), _at(wire.end)
    corners = [(start[0], end[1])] if wire.start.startswith("KP1") else _DETOURS.get(wire.start, [])
    svg.line(start, *corners, end, color="#333333", width=6.5)
    svg.line(start, *corners, end, color=_COLORS[wire.color], width=4.5)
    for point in start, end:
        svg.circle(point, 5.5, _COLORS[wire.color], "#111111")


def _two_legs(svg: Svg, ref: str, value: str, legs: list[Point]) -> None:
    svg.line(*legs, color=_METAL, width=2.5)
    for leg in legs:
        svg.circle(leg, 4, _METAL)
    x, y = (legs[0][0] + legs[1][0]) / 2, (legs[0][1] + legs[1][1]) / 2
    if ref[0] == "C":
        svg.line((x, y - 12), legs[0], (x, y - 12), legs[1], color=_METAL, width=2.5)
        svg.circle((x, y - 14), 10, "#e0a030", "#8a5a2b")
        _tag(svg, f"{ref} {value}", (x + 90, y - 8))
    elif ref[0] == "R":
        svg.box(x - 7, y - 22, 14, 44, "#dcc08e", "#8a5a2b", 6)
        for n, band in enumerate(_BANDS[value]):
            svg.box(x - 7, y - 14 + 8 * n, 14, 4, _COLORS[band])
        if ref == "R9":  # the chip and the wires leave no room beside it
            svg.line((x + 7, y), (x + 210, y), width=1)
            _tag(svg, f"{ref} {value}", (x + 210, y))
        else:
            _tag(svg, f"{ref} {value}", (x - 54, y - 6))
    elif ref[0] == "F":
        svg.box(x - 6, y - 14, 12, 28, "#e8c020", "#8a5a2b", 6)
        _tag(svg, f"{ref} fuse", (x + 46, y + 14))
    else:
        svg.box(x - 8, y - 20, 16, 40, "#222222", radius=3)
        svg.box(x - 8, y + (10 if legs[0][1] > y else -15), 16, 5, "#dddddd")
        _tag(svg, f"{ref} {value}, band down", (x + 120, y - 18))


def _captions(svg: Svg, wires: list[layout.Wire]) -> None:
    """Says which physical pin each wire from the Pico leaves, level with that pin."""
    for wire in wires:
        for place in wire.start, wire.end:
            if layout.module_pin(place) or place[0] not in "aij":
                continue
            column, row = layout.column_and_row(place)
            if row <= 20:
                pin = row if column == "a" else 41 - row
                words = f"pin {pin} ({pico.NAMES[pin]})"
                y = _at(place)[1]
                if column != "a":
                    svg.text(f"{place}, {words}: {wire.carries}", (894, y), 13, "start")
                elif wire.start.startswith("KP1"):
                    _tag(svg, f"{wire.start[-1]} to {place}, {words}", (330, y))


def _tag(svg: Svg, words: str, at: Point) -> None:
    width = 7.2 * len(words) + 8
    svg.box(at[0] - width / 2, at[1] - 9, width, 18, "white", "#b9b4a5", 4)
    svg.text(words, at, 12)
