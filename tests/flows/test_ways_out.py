"""Where each key leads from the screens that are seldom seen."""

import pytest

from tests.flows.test_variants import text

IN_A_GAME = "D4123#1122#"
WON = IN_A_GAME + "5616#"
ALL_KEYS = "123A456B789C*0#D"


@pytest.mark.parametrize(
    ("there", "key", "shown"),
    [
        (IN_A_GAME + "D03", "*", "This game"),
        (IN_A_GAME + "D03", "D", " 2/12"),
        (IN_A_GAME + "D02", "*", "This game"),
        (IN_A_GAME + "D01", "4", "2 4___"),
        (IN_A_GAME + "D04", "D", "This game"),
        (IN_A_GAME + "D6", "*", "New game"),
        (IN_A_GAME + "D81", "*", "Help and tools"),
        (IN_A_GAME + "D81", "D", " 2/12"),
        (IN_A_GAME + "D81", "C", "2/10"),
        (IN_A_GAME + "D81", "5", "2/10"),
        (IN_A_GAME + "D81A", "#", "Help and tools"),
        (IN_A_GAME + "D83", "D", " 2/12"),
        (IN_A_GAME + "D82", "*", " 2/12"),
        (IN_A_GAME + "D82#1", "1", "Had that one"),
        (IN_A_GAME + "D82#11", "1", " 2/12"),
        (IN_A_GAME + "D82#" + ALL_KEYS, "*", " 2/12"),
        (IN_A_GAME + "D82#" + ALL_KEYS + "11231", "*", " 2/12"),
        (IN_A_GAME + "D82#" + ALL_KEYS + "11121", "", "two colors looked alike"),
        (IN_A_GAME + "D82#213A456B789C*0#D", "11231", "fit no wiring"),
        (WON + "C0", "D", "You win in 2!"),
        (WON + "C0", "#", "Review"),
        (WON + "C", "*", "You win in 2!"),
        (WON, "5", "You win in 2!"),
        ("#D04#", "C", "No guess to review"),
        ("#", "A", "No guess to recall yet"),
        ("D2", "D07", "No score to undo yet"),
        ("D2", "123", "Full"),
        ("D211#00#00#1234#", "*", "No code fits"),
        ("D32551#", "3", "1 3___"),
        ("D3C2551##2551##6161##6161##", "#", "Player 1 P1: 0 P2: 0"),
        ("D9", "12345", "Full"),
        ("D9", "12D9", "12__"),
    ],
)
def test_a_key_leads_where_the_screen_says(device, there, key, shown):
    device.press(there[:-1], hold=25, gap=25)
    device.press(there[-1:], gap=500)
    device.press(key)
    assert shown in text(device)
