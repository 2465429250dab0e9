import pytest
from PIL import Image

from host_sim.commands import save_file
from host_sim.views import window


def test_a_script_from_a_file_as_notepad_saves_it(mastermind, tmp_path):
    script = tmp_path / "game.txt"
    steps = [
        "# a comment",
        "",
        "  Press d4 123 #",
        "press ６６１５#",
        "wait 600",
        "powercut",
        'expect "1  6615"',
        "expect lights: red red white white",
        f"screenshot {tmp_path / 'my shot.png'}",
        "show",
    ]
    script.write_bytes("\r\n".join(steps).encode("utf-8-sig"))
    ran = mastermind("run", script)
    assert (ran.status, ran.err) == (0, "")
    assert "1 6615 ●●○○" in ran.out
    assert ran.out.endswith("lights: red red white white\n")
    with Image.open(tmp_path / "my shot.png") as picture:
        assert picture.format == "PNG"


def test_a_failed_expect_shows_the_screen_and_stops(mastermind):
    ran = mastermind("run", typed="press #\nexpect 2/12\nshow\n")
    assert ran.status == 1
    assert ran.out.count(" 1/12") == 1
    assert ran.err == "mastermind: line 2: expected '2/12'\n"


def test_the_steps_for_faults_and_the_serial_port(mastermind):
    steps = "unplug|wait 500|plug|wait 3000|expect Mastermind|press D84|serial 6655"
    steps += "|hold 5|powercut|release 5|expect Self-test"
    ran = mastermind("run", typed=steps.replace("|", "\n"))
    assert ran.status == 0
    assert "No OLED" in ran.err
    assert "Congratulations" in ran.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "no step 'jump'"),
        ("press 1x", "no key 'X'"),
        ("press 6615 # bad", "ambiguous"),
        ("press 6615# Add 1", "ambiguous"),
        ("press 6615 #first try", "line of its own"),
        ("hold 5 # for the self-test", "line of its own"),
        ("screenshot win.png # at last", "line of its own"),
        ("press K", "no key 'K'"),
        ("turn 1", "no knob"),
        ("turn left", "-1000 to 1000 clicks"),
        ("turn 1001", "-1000 to 1000 clicks"),
        ("press", "needs"),
        ("show me", "takes nothing"),
        ("wait soon", "milliseconds"),
        ("wait -1", "milliseconds"),
        ("wait 1e99", "milliseconds"),
        ("press " + "1" * 1000, "over 1,000"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_step_is_named_with_its_line(mastermind, line, cause):
    ran = mastermind("run", typed=f"# first\n{line}\n")
    assert ran.status == 2
    assert ran.err.startswith("mastermind: line 2: ")
    assert cause in ran.err


@pytest.mark.parametrize(
    "keys", ["6615 #", "6615#", "“6615#”", "66 15 # C", "1 # * 6615 # bb", "6615 # 12"]
)
def test_a_spaced_hash_is_still_a_key(mastermind, keys):
    ran = mastermind("run", typed=f"press D4123 #\npress {keys}\nexpect 6615 ●●○○")
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize("quotes", ["“”", "‘’", "„“", "«»", '"”'])
def test_quotes_as_editors_curl_them(mastermind, tmp_path, quotes):
    def run(step, text):
        return mastermind("run", typed=f"press #\n{step} {text.join(quotes)}").status

    assert (run("expect", " 1/12"), run("expect", " 2/12")) == (0, 1)
    assert run("screenshot", str(tmp_path / "a shot.png")) == 0
    assert (tmp_path / "a shot.png").exists()


def test_a_macropad_has_a_knob_and_opens_the_daily_challenge(mastermind):
    script = "expect 1/12\npress k\nturn +4\nturn -1\nexpect ▸4 Challenge"
    ran = mastermind("run", "--board", "MacroPad", "--daily", typed=script)
    assert (ran.status, ran.out) == (0, "")


def test_seed_and_rules(mastermind):
    def secret(seed):
        return mastermind("run", "--seed", seed, "--tries", 1, typed="press #1111#\nshow").out

    assert "Secret was" in secret(1)
    assert secret(1) == secret(1) != secret(2)
    assert mastermind("run", "--preset", "Expert", typed="expect 1-9").status == 0


def test_the_parts_follow_the_settings_unless_they_are_given(mastermind, tmp_path):
    (tmp_path / "rgb.toml").write_text('MASTERMIND_PIXEL_ORDER = "RGB"')
    script = "press D4123#5555#\nshow"
    assert "lights: red" in mastermind("run", "--settings", tmp_path / "rgb.toml", typed=script).out
    assert "lights: green" in mastermind("run", "--parts", tmp_path / "rgb.toml", typed=script).out


@pytest.fixture
def no_display(monkeypatch):
    def refuse(bench):
        raise window.NoDisplay("there is no display")

    monkeypatch.setattr(window, "run", refuse)


def test_with_no_display_or_terminal_play_runs_a_script_and_saves(mastermind, no_display):
    ran = mastermind(typed="press #1122#")
    assert "as a script" in ran.err
    assert " 2/12" in ran.out
    assert " 2/12" in mastermind("play").out
    assert mastermind("--window").status == 1


def test_a_second_simulator_plays_without_saving(mastermind, no_display):
    with save_file.saved_flash(save_file.usual_path()):
        ran = mastermind(typed="press #1122#")
    assert "not saved" in ran.err
    assert " 2/12" in ran.out
    assert "Mastermind" in mastermind().out
