"""What to buy for each kind of part, and which symbol and footprint stand for it."""

from typing import NamedTuple


class Kind(NamedTuple):
    value: str
    description: str
    search: str  # what to type into a shop's search box
    price: float  # of one, in US dollars: an estimate for a small order
    symbol: str  # in KiCad's library, or one of our own from symbols.py
    footprint: str = ""  # in KiCad's library, or one of our own from pcb/footprints.py
    maker_part: str = ""  # only where a datasheet or a catalog confirmed it
    lcsc: str = ""  # the number by which board makers stock a surface-mount part
    needed_for: str = "the game"

    def only_for(self, need: str) -> "Kind":
        return self._replace(needed_for=need)


# Both builds

PICO = Kind(
    "Pico",
    "Raspberry Pi Pico with its two pin headers already soldered on",
    "Raspberry Pi Pico H",
    5.00,
    "Mastermind:Pico",
    "Mastermind:Pico",
    "Raspberry Pi SC0917",
)
OLED = Kind(
    "128x64 OLED",
    "0.96-inch OLED module, about 27 x 28 mm, with 4 pins soldered on: "
    "GND VCC SCL SDA or VCC GND SCL SDA",
    "0.96 inch OLED I2C 128x64 SSD1306 4 pin white",
    4.00,
    "Mastermind:OLED",
    "Mastermind:OLED",
)
PIEZO = Kind(
    "piezo",
    "Passive piezo sounder, 12 mm across, at most 8 mm tall, legs 5 mm apart",
    "PS1240P02BT",
    0.70,
    "Device:Buzzer",
    "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
    "TDK PS1240P02BT",
    needed_for="sound",
)
BOOST = Kind(
    "MiniBoost 5V",
    "5 V step-up converter, with its strip of pins: Vin GND 5V En",
    "Adafruit MiniBoost 5V TPS61023",
    4.00,
    "Mastermind:MiniBoost",
    "Mastermind:MiniBoost",
    "Adafruit 4654",
    needed_for="battery",
)

# The breadboard

KEYPAD = Kind(
    "4x4 keypad",
    "Membrane keypad with keys 0-9, A-D, * and #, and an 8-way socket",
    "4x4 matrix membrane keypad 8 pin",
    2.00,
    "Mastermind:Keypad",
)
STRIP = Kind(
    "4 NeoPixels",
    "5 V WS2812B (NeoPixel) strip or stick of 4 to 8 pixels, with wires on its input end",
    "WS2812B 8 LED stick presoldered wires",
    3.00,
    "Mastermind:Strip",
    needed_for="lights",
)
QUAD_SHIFTER = Kind(
    "74AHCT125",
    "Level shifter (quad buffer), DIP-14. It must be AHCT: not 74HCT125, 74HC125 or 74AHC125",
    "SN74AHCT125N",
    1.00,
    "74xx:74LS125",  # every '125 has these pins
    maker_part="Texas Instruments SN74AHCT125N",
    needed_for="lights",
)
SWITCHED_HOLDER = Kind(
    "3 x AAA with switch",
    "Closed holder for 3 AAA batteries, with its own on/off switch, and leads that end in pins",
    "3 AAA battery holder with switch and male jumper header wires",
    2.50,
    "Device:Battery",
    needed_for="battery",
)
LEADED_FUSE = Kind(
    "0.75 A",
    "Resettable fuse, holds 0.75 A, legs 5 mm apart",
    "MF-R075",
    0.50,
    "Device:Polyfuse",
    maker_part="Bourns MF-R075",
    needed_for="battery",
)
LEADED_DIODE = Kind(
    "1N5817",
    "Schottky diode, 1 A, 20 V, DO-41",
    "1N5817",
    0.30,
    "Device:D_Schottky",
    maker_part="onsemi 1N5817",
    needed_for="battery",
)

_BANDS = {
    "470 Ω": "yellow, violet, brown",
    "1 kΩ": "brown, black, red",
    "10 kΩ": "brown, black, orange",
}
_MARKS = {"100 nF": "104", "10 µF": "106"}


def leaded(value: str) -> Kind:
    """The resistor or capacitor of this value, with legs."""
    words = _plain(value)
    if value in _BANDS:
        description = f"Resistor, {words}, 1/4 W ({_BANDS[value]})"
        return Kind(value, description, f"{words} 1/4W through hole resistor", 0.10, "Device:R")
    description = f"Ceramic capacitor, {words} (marked {_MARKS[value]}), 16 V or more"
    search = f"{words} {_MARKS[value]} multilayer ceramic capacitor 2.54mm"
    return Kind(value, description, search, 0.30, "Device:C")


# The board

KEY = Kind(
    "key",
    "Tactile switch, 6 x 6 mm, 5 mm tall, 4 legs, 1.5 N",
    "6x6x5mm tactile switch through hole 4 pin",
    0.30,
    "Switch:SW_Push",
    "Button_Switch_THT:SW_PUSH_6mm_H5mm",
    "Omron B3F-1022",
)
PIXEL = Kind(
    "WS2812B",
    "WS2812B (NeoPixel) LED, 5 x 5 mm, 4 pads; buy a few spares to solder by hand",
    "WS2812B 5050 SMD LED 4 pin",
    0.30,
    "LED:WS2812B",
    "Mastermind:WS2812B_LongPads",
    "Worldsemi WS2812B-B/W",
    "C114586",
)
SHIFTER = Kind(
    "74AHCT1G125",
    "Level shifter (single buffer), SOT-23-5. It must be the AHCT kind",
    "SN74AHCT1G125DBVR",
    0.30,
    "Mastermind:Buffer",
    "Package_TO_SOT_SMD:SOT-23-5_HandSoldering",
    "Texas Instruments SN74AHCT1G125DBVR",
    "C7484",
)
OLED_JUMPERS = Kind(
    "OLED pin order",
    "Pin header, 2 x 2",
    "2x2 male pin header 2.54mm straight",
    0.20,
    "Connector_Generic:Conn_02x02_Odd_Even",
    "Connector_PinHeader_2.54mm:PinHeader_2x02_P2.54mm_Vertical",
)
SUPPLY_JUMPER = Kind(
    "lights' supply",
    "Pin header, 1 x 3",
    "1x3 male pin header 2.54mm straight",
    0.20,
    "Connector_Generic:Conn_01x03",
    "Connector_PinHeader_2.54mm:PinHeader_1x03_P2.54mm_Vertical",
)
HOLDER = Kind(
    "3 x AAA",
    "Open holder for 3 AAA batteries side by side, at most 55 x 40 x 14 mm when full, "
    "with leads of 10 cm or more and a JST PH plug, wired like Adafruit's and SparkFun's",
    "3 AAA battery holder open JST PH 2.0 connector",
    2.00,
    "Device:Battery",
    needed_for="battery",
)
HOLDER_SOCKET = Kind(
    "JST PH",
    "Socket for the holder's plug, 2 pins, 2 mm apart, upright",
    "B2B-PH-K-S",
    0.20,
    "Connector_Generic:Conn_01x02",
    "Connector_JST:JST_PH_B2B-PH-K_1x02_P2.00mm_Vertical",
    "JST B2B-PH-K",
    needed_for="battery",
)
FUSE = Kind(
    "0.75 A",
    "Resettable fuse, holds 0.75 A, 1812",
    "MF-MSMF075-2",
    0.40,
    "Device:Polyfuse",
    "Fuse:Fuse_1812_4532Metric_Pad1.30x3.40mm_HandSolder",
    "Bourns MF-MSMF075-2",
    "C84140",
    "battery",
)
DIODE = Kind(
    "SS14",
    "Schottky diode, 1 A, 40 V, SMA",
    "SS14 SMA",
    0.30,
    "Device:D_Schottky",
    "Diode_SMD:D_SMA",
    "MDD SS14",
    "C2480",
    "battery",
)
_SOT_23 = "Package_TO_SOT_SMD:SOT-23_Handsoldering"
PASS_TRANSISTOR = Kind(
    "AO3401A",
    "P-channel MOSFET, SOT-23",
    "AO3401A",
    0.40,
    "Device:Q_PMOS_GSD",
    _SOT_23,
    "Alpha & Omega AO3401A",
    "C15127",
    "battery",
)
NPN = Kind(
    "MMBT3904",
    "NPN transistor, SOT-23",
    "MMBT3904 SOT-23",
    0.15,
    "Device:Q_NPN_BEC",
    _SOT_23,
    "Changjiang MMBT3904",
    "C20526",
    "battery",
)

_CHIPS = {
    "470 Ω": ("Uni-Royal 0805W8F4700T5E", "C17710"),
    "1 kΩ": ("Uni-Royal 0805W8F1001T5E", "C17513"),
    "3.3 kΩ": ("Uni-Royal 0805W8F3301T5E", "C26010"),
    "10 kΩ": ("Uni-Royal 0805W8F1002T5E", "C17414"),
    "47 kΩ": ("Uni-Royal 0805W8F4702T5E", "C17713"),
    "1 MΩ": ("Uni-Royal 0805W8F1004T5E", "C17514"),
    "100 nF": ("Yageo CC0805KRX7R9BB104", "C49678"),
    "1 µF": ("Samsung CL21B105KBFNNNE", "C28323"),
    "10 µF": ("Samsung CL21A106KAYNNNE", "C15850"),
}


def chip(value: str) -> Kind:
    """The resistor or capacitor of this value, for surface mounting."""
    if value.endswith("Ω"):
        what, symbol, pads = "Resistor", "R", "Resistor_SMD:R_0805_2012Metric_Pad1.20x1.40mm"
    else:
        what, symbol, pads = "Capacitor", "C", "Capacitor_SMD:C_0805_2012Metric_Pad1.18x1.45mm"
    words = _plain(value)
    return Kind(
        value,
        f"{what}, {words}, 0805",
        f"{words} 0805 {what.lower()}",
        0.10,
        f"Device:{symbol}",
        f"{pads}_HandSolder",
        *_CHIPS[value],
    )


def _plain(value: str) -> str:
    """As shops write it: "4.7k ohm", "10uF"."""
    return value.replace(" ", "").replace("Ω", " ohm").replace("µ", "u")
