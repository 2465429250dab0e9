"""Lays out the schematic of a breadboard. Sheet.nets() checks it against the circuit."""

from firmware.setup import wiring
from hardware.breadboard.sheet import Sheet
from hardware.circuit import pico
from hardware.circuit.netlist import Circuit
from hardware.svg import Point, Svg

_ROW_YS = 150, 220, 290, 360
_COLUMN_YS = 510, 485, 460, 435
_SDA_Y, _SCL_Y, _PIXELS_Y, _PIEZO_Y = 160, 185, 375, 540


def draw(circuit: Circuit, title: str) -> Sheet:
    sheet = Sheet(circuit, Svg(1260, 1040 if "BT1" in circuit else 860, title))
    sheet.svg.text(title, (30, 36), 20, "start", bold=True)
    sheet.note(
        (30, 62),
        "Labels with the same name are joined, as are all the triangles, which are ground.",
    )
    pins = _pico(sheet)
    _keys(sheet, [pins[gp] for gp in wiring.ROWS], [pins[gp] for gp in wiring.COLUMNS])
    _screen(sheet, pins[wiring.SDA], pins[wiring.SCL])
    _lights(sheet, pins[wiring.PIXELS])
    _sound(sheet, pins[wiring.PIEZO])
    _spare_gates_and_capacitors(sheet)
    if "BT1" in circuit:
        _battery(sheet)
    return sheet


def _pico(sheet: Sheet) -> dict[int, Point]:
    """Returns the point of each GP number."""
    left = dict(zip(wiring.ROWS + wiring.COLUMNS, _ROW_YS + _COLUMN_YS, strict=True))
    right = {
        wiring.SDA: _SDA_Y,
        wiring.SCL: _SCL_Y,
        wiring.PIXELS: _PIXELS_Y,
        wiring.PIEZO: _PIEZO_Y,
    }
    sides = [{pico.number(f"GP{gp}"): (f"GP{gp}", y) for gp, y in s.items()} for s in (left, right)]
    points = sheet.block("U1", (500, 120), (160, 500), sides[0], sides[1])

    for name, x, y in ("VSYS", 440, 570), ("VBUS", 390, 598):
        if net := sheet.circuit["U1"].nets.get(pico.number(name)):
            sheet.svg.text(name, (506, y), 12, "start")
            sheet.wire(sheet.lead("U1", pico.number(name), (500, y), (470, y)), (x, y))
            sheet.supply(net, (x, y))
    sheet.svg.text("3V3", (654, 270), 12, "end")
    sheet.wire(sheet.lead("U1", pico.number("3V3"), (660, 270), (690, 270)), (710, 270))
    sheet.supply("3V3", (710, 270))

    sheet.svg.text("GND", (580, 607), 12)
    sheet.note((594, 635), ", ".join(map(str, pico.GROUNDS)))
    for number in pico.GROUNDS:
        sheet.pin("U1", number, (580, 620))
    sheet.wire((580, 620), (580, 640))
    sheet.ground((580, 640))
    return {gp: points[pico.number(f"GP{gp}")] for gp in left | right}


def _keys(sheet: Sheet, rows: list[Point], columns: list[Point]) -> None:
    names = [f"{line} {n}" for line in ("Row", "Column") for n in "1234"]
    pins = dict(enumerate(zip(names, _ROW_YS + _COLUMN_YS, strict=True), start=1))
    points = sheet.block("KP1", (100, 120), (240, 420), {}, pins)
    for number, end in enumerate(rows + columns, start=1):
        sheet.wire(points[number], end)
    for index, legend in enumerate(wiring.KEYS):
        sheet.svg.text(legend, (130 + 36 * (index % 4), _ROW_YS[index // 4]), 18)


def _screen(sheet: Sheet, sda: Point, scl: Point) -> None:
    signals = {4: ("SDA", _SDA_Y), 3: ("SCL", _SCL_Y)}
    oled = sheet.block("DS1", (800, 135), (150, 75), signals, {2: ("VCC", 160), 1: ("GND", 185)})
    sheet.wire(sda, oled[4])
    sheet.wire(scl, oled[3])
    supply = oled[2][0] + 35, oled[2][1]
    sheet.wire(oled[2], supply)
    sheet.supply("3V3", supply)
    sheet.ground(oled[1])


def _lights(sheet: Sheet, data: Point) -> None:
    gate_in, gate_out, enable = sheet.gate("U2", 765, _PIXELS_Y, (9, 8, 10))
    sheet.caption("U2", (765, _PIXELS_Y - 40))
    sheet.wire(data, gate_in)
    sheet.ground(enable)
    pulled_down, grounded = sheet.upright_resistor("R9", 705, _PIXELS_Y + 80)
    sheet.wire((705, _PIXELS_Y), pulled_down)
    sheet.ground(grounded)
    before, data = sheet.resistor("R1", 875, _PIXELS_Y)
    sheet.wire(gate_out, before)

    pins = {1: ("5V", _PIXELS_Y - 25), 2: ("DIN", _PIXELS_Y), 3: ("GND", _PIXELS_Y + 25)}
    strip = sheet.block("LED1", (1010, _PIXELS_Y - 45), (200, 90), pins, {})
    sheet.supply("5V", strip[1])
    sheet.wire(data, strip[2])
    sheet.ground(strip[3])


def _sound(sheet: Sheet, tone: Point) -> None:
    before, after = sheet.resistor("R2", 780, _PIEZO_Y)
    live, grounded = sheet.piezo("BZ1", 900, _PIEZO_Y)
    sheet.wire(tone, before)
    sheet.wire(after, live)
    sheet.ground(grounded)
    sheet.note((960, _PIEZO_Y), "Optional")


def _spare_gates_and_capacitors(sheet: Sheet) -> None:
    y = 770
    sheet.note((30, y - 72), "The supply and the three spare gates of U2")
    sheet.svg.text("U2", (70, y), bold=True)
    sheet.supply("5V", sheet.lead("U2", 14, (70, y - 10), (70, y - 28)))
    sheet.ground(sheet.lead("U2", 7, (70, y + 10), (70, y + 42)))
    for n, pins in enumerate(((2, 3, 1), (5, 6, 4), (12, 11, 13))):
        gate_in, gate_out, enable = sheet.gate("U2", 200 + 140 * n, y, pins)
        sheet.ground(gate_in)
        sheet.ground(enable)
        sheet.unused(gate_out)

    sheet.note((630, y - 72), "Decoupling: C5 sits beside U2, and C6 beside the pixels.")
    for n, ref in enumerate(sorted(ref for ref in sheet.circuit if ref.startswith("C"))):
        top, bottom = sheet.capacitor(ref, 650 + 110 * n, y)
        sheet.supply("5V", top)
        sheet.ground(bottom)


def _battery(sheet: Sheet) -> None:
    y = 925
    plus, minus = sheet.battery("BT1", 70, y + 45)
    sheet.ground(minus)
    before, after = sheet.fuse("F1", 340, y)
    sheet.wire(plus, (70, y), before)
    anode, cathode = sheet.diode("D1", 500, y)
    sheet.wire(after, anode)

    left, right = {1: ("Vin", y), 2: ("GND", y + 35)}, {3: ("5V", y), 4: ("En", y + 35)}
    boost = sheet.block("U3", (700, y - 20), (140, 75), left, right)
    sheet.wire(cathode, (600, y))
    sheet.wire((600, y), boost[1])
    sheet.supply("VSYS", (600, y))
    sheet.ground(boost[2])
    sheet.supply("5V", boost[3])
    sheet.unused(boost[4])
