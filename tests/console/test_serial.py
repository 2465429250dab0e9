"""The text games on the board's USB port."""

import re

import pytest


@pytest.fixture
def terminal(device):
    device.press("D84")
    device.kit.usb.take()

    def send(text):
        device.send(text)
        return device.kit.usb.take()

    return send


@pytest.mark.parametrize(
    "typed",
    [
        "6655\r\n",
        "6655\n",
        "\x1b6655\r",
        "\ufeff６６５５\r",
        "661\x7f55\r",
        "66\x1b[D\x1bOA55\r",
        "6\x07655\r",
    ],
)
def test_typing_as_terminals_send_it(terminal, typed):
    said = terminal(typed)
    assert "Congratulations" in said
    assert "Please answer" not in said
    assert not set(said) & set("\x1b\x07\x7f")


def test_an_overlong_line_is_refused_and_not_echoed(terminal):
    said = terminal("1" * 5000 + "\r6655\r")
    assert "over 1,000 characters" in said
    assert "Congratulations" in said
    assert len(said) < 300


def test_ctrl_d_and_the_star_key_both_leave_for_the_saved_game(game):
    game.press("1122#D85")
    game.send("\r1234\r\x04")
    assert "| 1 2 3 4 |" in game.kit.usb.text
    assert game.kit.usb.take().endswith("Goodbye!\n")
    assert " 2/12" in game.screen
    game.press("D85*")
    assert " 2/12" in game.screen


def test_the_device_guesses_over_serial(device):
    device.press("D86")
    device.send("1 1\r")
    assert "Guess 2:" in device.kit.usb.text


def test_hint_and_quit_over_serial(device, terminal):
    said = terminal("5566\rhint\r")
    device.wait(500)
    assert "the secret is 6655" in said + device.kit.usb.take()
    terminal("quit\r")
    assert "Mastermind" in device.screen


ERASED = "\b \b"


def test_what_is_echoed_and_what_is_kept_of_each_kind_of_key(device, terminal):
    for typed, echoed, reason in [
        ("\b\x7f1\x7f12\b3", f"1{ERASED}12{ERASED}3", "not 2."),
        ("1\t2 \x1f\x01\x053", "1 2 3", "not 3."),
        ("1\x1b[1;5C2\x1b[3~3\x1b[@4\x1b[?25 q5", "12345", "not 5."),
        ("1\x1b[\t2\x1bO", "1 2", "not 2."),
        ("1\xa02\u20093", "1 2 3", "not 3."),
        ("\x80\x7f\u0800\x7f\U00010000\x7f1", f" {ERASED}" * 3 + "1", "not 1."),
        ("~！～｟\uff00", "~!~  ", "not ~."),
        ("1" * 40 + "\b", "1" * 40 + ERASED, "not 39."),
        ("1" * 41 + "\b", "1" * 40, "not 40."),
        ("1" * 1000, "1" * 40, "not 1000."),
        ("1" * 1001 + "\b", "1" * 40, "characters long."),
    ]:
        echo, said, _ = terminal(typed + "\r").split("\n")
        assert (echo, said[-len(reason) :]) == (echoed, reason)


def test_bytes_that_are_no_character_are_shown_as_a_question_mark(device, terminal):
    device.kit.usb.typed += b"1\xbf2\xc0\xc03\xe2\r45"
    assert terminal("\r").split("\n")[::2] == [
        "1?2?3",
        "Try to guess the combination: 45",
        "Try to guess the combination: ",
    ]


def test_input_that_is_pasted_ahead_is_played_in_order(device):
    device.press("D8")
    device.hold("4")
    device.wait(12)
    device.send("5566\rhint\r" + "1111\r" * 3 + "6655\r")
    device.wait(500)
    assert device.kit.usb.text.count("You earn") == 5
    assert "Congratulations" in device.kit.usb.text


def test_fresh_secrets_differ_and_the_device_guesses_under_the_handhelds_rules(device):
    def secret(item, typed):
        device.press("D8" + item)
        device.send(typed)
        device.wait(300)
        device.press("*")
        return re.search(r"was (\d+)", device.kit.usb.take())[1]

    assert len({secret("3", "1111\r" * 12) for _ in range(3)} | {"6655"}) == 4
    assert len({secret("5", "\r" + "1111\r" * 8) for _ in range(2)}) == 2
    device.press("D56DD86")
    assert "Think of 5 digits from 1 to 8." in device.kit.usb.text


def test_the_screen_says_whether_a_terminal_is_open(device, terminal):
    for connected, words in ((False, "Open the serial port"), (True, "Play it on the computer")):
        device.kit.usb.connected = connected
        device.wait(100)
        assert device.screen.split("\n")[3].strip().startswith(words)
