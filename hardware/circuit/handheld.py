"""The circuit. Every list, drawing and board in hardware/ is made from it or checked against it.

Its GP numbers are the firmware's. README.md in this folder gives the reason for each part.
"""

import skidl
from skidl import POWER, Net, Part, Pin

from firmware.setup import wiring
from hardware.circuit import catalog, symbols

_PIN_TYPES = {
    "bidirectional": Pin.types.BIDIR,
    "input": Pin.types.INPUT,
    "passive": Pin.types.PASSIVE,
    "power_in": Pin.types.PWRIN,
    "power_out": Pin.types.PWROUT,
    "tri_state": Pin.types.TRISTATE,
}


def describe(*, soldered: bool, extras: bool, battery: bool) -> None:
    """The board has single keys and pixels, and jumpers. The breadboard has modules and wires.

    The extras are the lights and the piezo.
    """
    pico = add("U1", catalog.PICO)
    ground = net("GND", pico["GND"])
    screen(pico, ground, soldered)
    keys(pico, soldered)
    if extras:
        five_volts = power(pico, ground, soldered) if battery else net("5V", pico["VBUS"])
        data = level_shifter(pico, five_volts, ground, soldered)
        lights(data, five_volts, ground, soldered)
        sound(pico, ground, soldered)

    for pin in pico.pins:
        if not pin.is_connected():
            leave_open(pin)


def power(pico: Part, ground: Net, soldered: bool) -> Net:
    """The batteries join USB at VSYS through a fuse and a diode. Returns the lights' supply."""
    holder = add("BT1", catalog.HOLDER if soldered else catalog.SWITCHED_HOLDER)
    fuse = add("F1", catalog.FUSE if soldered else catalog.LEADED_FUSE)
    diode = add("D1", catalog.DIODE if soldered else catalog.LEADED_DIODE)
    boost = add("U3", catalog.BOOST)
    ground.connect(holder[2], boost["GND"])
    leave_open(boost["En"])
    fed(net("VSYS", diode["K"], pico["VSYS"], boost["Vin"]))
    plus, fused = net("BATTERY", holder[1], fuse[1]), net("FUSED", fuse[2])
    if not soldered:
        fused.connect(diode["A"])
        return net("5V", boost["5V"])

    # Pad 1 takes the red lead of Adafruit's and SparkFun's plugs. Their own footprints call that
    # same contact pad 2, so compare shapes and not numbers: README.md has the comparison.
    socket = add("J1", catalog.HOLDER_SOCKET)
    plus.connect(socket[1])
    ground.connect(socket[2])
    latch(pico, fused, ground).connect(diode["A"])

    # One cap cannot cover both ends, so the step-up can never feed the computer's USB port.
    jumper = add("JP2", catalog.SUPPLY_JUMPER)
    net("STEP_UP", jumper[1], boost["5V"])
    net("VBUS", jumper[3], pico["VBUS"])
    return fed(net("5V", jumper[2]))


def latch(pico: Part, fused: Net, ground: Net) -> Net:
    """A switch that holds itself on until OFF, or the firmware, lets it go. Returns its output."""

    def between(ref: str, value: str, one: Net, other: Net) -> None:
        passive(ref, value, one, other, soldered=True, need="battery")

    switch = add("Q1", catalog.PASS_TRANSISTOR)
    keeper, releaser = add("Q2", catalog.NPN), add("Q3", catalog.NPN)
    on = add("SW17", catalog.KEY._replace(value="ON").only_for("battery"))
    off = add("SW18", catalog.KEY._replace(value="OFF").only_for("battery"))
    fused.connect(switch["S"])
    ground.connect(keeper["E"], releaser["E"], on[1], off[1])
    switched = net("SWITCHED", switch["D"])

    gate = net("GATE", switch["G"], keeper["C"])
    between("R3", "47 kΩ", fused, gate)
    between("C7", "100 nF", fused, gate)

    # Through a capacitor, so that ON squeezed in a bag starts the game once and no more.
    pressed = net("START", on[2])
    between("C8", "1 µF", pressed, gate)
    between("R4", "1 MΩ", pressed, gate)

    # Ahead of D1 no capacitor keeps the voltage up, so once let go it cannot catch again.
    hold = net("HOLD", keeper["B"], releaser["C"], off[2])
    between("R5", "10 kΩ", switched, hold)
    between("R6", "3.3 kΩ", hold, ground)

    command = net("POWER_OFF", pico[f"GP{wiring.POWER_OFF}"])
    between("R7", "10 kΩ", command, net("RELEASE", releaser["B"]))
    between("R8", "3.3 kΩ", command, ground)  # a Pico 2's own pull-down is faulty
    return switched


def screen(pico: Part, ground: Net, soldered: bool) -> None:
    oled = add("DS1", catalog.OLED)
    net("SDA", pico[f"GP{wiring.SDA}"], oled["SDA"])
    net("SCL", pico[f"GP{wiring.SCL}"], oled["SCL"])
    if not soldered:
        net("3V3", pico["3V3"], oled["VCC"])
        ground.connect(oled["GND"])
        return

    # Some modules swap their first two pins. Turning both caps a quarter turn swaps them back.
    jumpers = add("JP1", catalog.OLED_JUMPERS)
    ground.connect(jumpers[1])
    fed(net("OLED_1", jumpers[2], oled[1]))
    fed(net("OLED_2", jumpers[3], oled[2]))
    net("3V3", jumpers[4], pico["3V3"])


def keys(pico: Part, soldered: bool) -> None:
    rows = [net(f"ROW{n}", pico[f"GP{gp}"]) for n, gp in enumerate(wiring.ROWS, start=1)]
    columns = [net(f"COL{n}", pico[f"GP{gp}"]) for n, gp in enumerate(wiring.COLUMNS, start=1)]
    if not soldered:
        keypad = add("KP1", catalog.KEYPAD)
        for line in rows + columns:
            line.connect(keypad[line.name])
        return

    for index, legend in enumerate(wiring.KEYS):
        row, column = divmod(index, len(columns))
        key = add(f"SW{index + 1}", catalog.KEY._replace(value=legend))
        rows[row].connect(key[1])
        columns[column].connect(key[2])


def level_shifter(pico: Part, five_volts: Net, ground: Net, soldered: bool) -> Net:
    """Lifts the pixels' data from 3.3 V to 5 V. Returns that data."""
    chip = add("U2", catalog.SHIFTER if soldered else catalog.QUAD_SHIFTER)
    if soldered:
        enable, low, high = chip[1, 2, 4]
    else:
        enable, low, high = chip[10], chip[9], chip[8]  # the third of four gates
        ground.connect(chip[1, 2, 4, 5, 12, 13])  # a floating CMOS input wastes current
        for output in chip[3, 6, 11]:
            leave_open(output)
    five_volts.connect(chip["VCC"])
    ground.connect(chip["GND"], enable)
    signal = net("PIXELS", pico[f"GP{wiring.PIXELS}"], low)

    data, need = net("DIN1"), chip.kind.needed_for
    # Until the firmware drives the pin, the chip would pass its noise on to the pixels as data.
    passive("R9", "10 kΩ", signal, ground, soldered=soldered, need=need)
    passive("R1", "470 Ω", net("SHIFTED", high), data, soldered=soldered, need=need)
    passive("C5", "100 nF", five_volts, ground, soldered=soldered, need=need)
    passive("C6", "10 µF", five_volts, ground, soldered=soldered, need=need)
    return data


def lights(data: Net, five_volts: Net, ground: Net, soldered: bool) -> None:
    if not soldered:
        strip = add("LED1", catalog.STRIP)  # it carries a capacitor for each pixel
        five_volts.connect(strip["5V"])
        data.connect(strip["DIN"])
        ground.connect(strip["GND"])
        return

    for n in range(1, wiring.LIGHTS + 1):
        pixel = add(f"LED{n}", catalog.PIXEL)
        five_volts.connect(pixel["VDD"])
        data.connect(pixel["DIN"])
        ground.connect(pixel["VSS"])
        passive(f"C{n}", "100 nF", five_volts, ground, soldered=True, need="the game")
        if n < wiring.LIGHTS:
            data = net(f"DIN{n + 1}", pixel["DOUT"])
        else:
            leave_open(pixel["DOUT"])


def sound(pico: Part, ground: Net, soldered: bool) -> None:
    piezo, drive = add("BZ1", catalog.PIEZO), net("PIEZO", pico[f"GP{wiring.PIEZO}"])
    passive("R2", "1 kΩ", drive, net("TONE", piezo[1]), soldered=soldered, need="sound")
    ground.connect(piezo[2])


def passive(ref: str, value: str, one: Net, other: Net, *, soldered: bool, need: str) -> None:
    """A resistor or a capacitor between two nets."""
    part = add(ref, (catalog.chip if soldered else catalog.leaded)(value).only_for(need))
    one.connect(part[1])
    other.connect(part[2])


def add(ref: str, kind: catalog.Kind) -> Part:
    library, name = kind.symbol.split(":")
    if library == symbols.LIBRARY:
        pins = [
            Pin(num=pin.number, name=pin.name, func=_PIN_TYPES[pin.type])
            for side in symbols.OWN[name]
            for pin in side
        ]
        part = Part(name=name, tool=skidl.SKIDL, ref=ref, tag=ref, pins=pins)
    else:
        part = Part(library, name, ref=ref, tag=ref)
    part.kind = kind
    return part


def net(name: str, *pins: Pin) -> Net:
    joined = Net(name)
    joined.connect(*pins)
    return joined


def fed(supply: Net) -> Net:
    """Tells the rule check that power comes here through a diode or a jumper cap."""
    supply.drive = POWER
    return supply


def leave_open(pin: Pin) -> None:
    """Tells the rule check that a pin is unconnected on purpose."""
    pin.part.circuit.NC.connect(pin)
