"""A copy of the checkout, in which mutants are planted and the tests are run."""

import contextlib
import hashlib
import importlib.util
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter
from itertools import accumulate
from pathlib import Path

from host_sim.common.sources import PROGRAMS

_COPIED = ("firmware", "docs", "host_sim", "tests", *PROGRAMS, "pyproject.toml")
# The tests of what the firmware does. Those of its style, font and deploying would catch a
# mutant for the wrong reason.
_KILL_SET = (
    "flows/*",
    "faults/*",
    "saves/*",
    "console/*",
    "commands/test_puzzle",
    "commands/test_run",
    "commands/test_solve",
    "views/test_bench",
    "project/test_router",
)
_NOT = "not font and not glyph and not what_deploy_compiles and not loaded_ahead"
_PATIENCE_S = 3600  # for a mutant that blocks without using the CPU
# A test may take this many times its usual seconds, and as many seconds more.
_SLACK, _SLACK_ALONE = 3, 10


class Workshop:
    def __init__(self, root, folder):
        self._root, self._folder = root, folder
        for name in _COPIED:
            copy = shutil.copytree if (root / name).is_dir() else shutil.copy
            copy(root / name, folder / name)
        (folder / ".venv").symlink_to(root / ".venv")  # for the boards' stubs
        self._tests = {}
        self._sound = set()  # the tests that have been seen to pass alone, with no mutant

    def survey(self):
        """Learns what each test runs. A file of tests is surveyed again only after a change."""
        found = [path for one in _KILL_SET for path in self._folder.glob(f"tests/{one}.py")]
        files = sorted(path for path in found if path.name.startswith("test_"))
        firmware = sorted(self._folder.glob("firmware/**/*.py"))
        kept = self._root / "build" / "mutants"
        kept.mkdir(parents=True, exist_ok=True)
        notes = {}
        for file in files:
            texts = b"".join(path.read_bytes() for path in [*self._with_helpers(file), *firmware])
            name = file.relative_to(self._folder).as_posix()
            notes[name] = kept / f"{hashlib.sha256(texts).hexdigest()[:16]}.json"
        if changed := [file for file in notes if not notes[file].exists()]:
            ran = self._pytest("--survey=survey.json", "-x", "-k", _NOT, *changed)
            if ran.returncode:
                sys.exit(f"{ran.stdout}{ran.stderr}The tests must pass with no mutant.")
            tests = json.loads((self._folder / "survey.json").read_text())
            for file in changed:
                own = {name: test for name, test in tests.items() if name.startswith(file + "::")}
                notes[file].write_text(json.dumps(own))
        for path in notes.values():
            self._tests |= json.loads(path.read_text())

    def catcher(self, mutant, effort=100):
        """The name of the test that catches it, or None.

        It is given the likeliest tests, up to `effort` percent of the time that all tests take.
        """
        seconds = {name: test["seconds"] for name, test in self._tests.items()}
        names = self._likeliest(mutant)
        if effort < 100:
            allowed, spent = (
                sum(seconds.values()) * effort / 100,
                accumulate(map(seconds.get, names)),
            )
            names = names[: sum(total <= allowed for total in spent)]
        # Most are caught by the first few, and then the rest need not even be loaded.
        return self._confirmed(mutant, names[:8]) or self._confirmed(mutant, names[8:])

    def _with_helpers(self, file):
        """A file of tests, and those that it imports from, which may hold its cases."""
        imports = re.findall(r"^from (tests\S*) import (.+)", file.read_text("utf-8"), re.MULTILINE)
        modules = [f"{module}.{one}" for module, names in imports for one in names.split(", ")]
        modules += [module for module, _ in imports]
        paths = [self._folder / (module.replace(".", "/") + ".py") for module in modules]
        return [file, *filter(Path.exists, paths)]

    def _likeliest(self, mutant):
        """The tests that reach it. First come the quick ones that run its file's rarer lines.

        One that compares with a record is likelier still, since it notices any change.
        """
        runs = {name: test["lines"].get(mutant.path, []) for name, test in self._tests.items()}
        runners = Counter(line for lines in runs.values() for line in lines)
        near = {name for name, lines in runs.items() if not mutant.lines.isdisjoint(lines)}
        # A test's own imports have run before it, so any line of the file may show such a mutant.
        names = [
            name for name, lines in runs.items() if name in near or (mutant.on_import and lines)
        ]

        def promise(name):
            rarity = sum(1 / runners[line] for line in runs[name])
            weight = (10 if name in near else 1) * (10 if "as_recorded" in name else 1)
            return rarity * weight / (self._tests[name]["seconds"] + 0.05)

        # The cases of one test are much alike, so each test has a turn before any has a second.
        turns, ranked = Counter(), []
        for name in sorted(names, key=promise, reverse=True):
            turns[name.partition("[")[0]] += 1
            ranked.append((promise(name) / turns[name.partition("[")[0]], name))
        return [name for _, name in sorted(ranked, reverse=True)]

    def _confirmed(self, mutant, names):
        """A test catches it only by failing once more alone, and passing alone with no mutant."""
        while names:
            with self._planted(mutant):
                suspect, ran = self._trial(names, _SLACK)
                if not suspect:
                    return "its own import" if _fails_on_import(mutant, ran) else None
                again, ran = self._trial([suspect], _SLACK_ALONE)
            if again:
                self._check_sound(suspect)
                hangs = ran.returncode in (None, -signal.SIGPROF)
                return suspect + (", which hangs" if hangs else "")
            names = names[names.index(suspect) + 1 :]
        return None

    def _check_sound(self, name):
        if name not in self._sound and self._trial([name], _SLACK_ALONE)[1].returncode != 0:
            sys.exit(f"{name} must pass alone, with no mutant.")
        self._sound.add(name)

    @contextlib.contextmanager
    def _planted(self, mutant):
        file = self._folder / mutant.path
        source = file.read_bytes()
        compile(mutant.planted_in(source), file, "exec")  # or every test would catch it
        _replace(file, mutant.planted_in(source))
        try:
            yield
        finally:
            _replace(file, source)

    def _trial(self, names, slack):
        """The test that failed or hung, or "", and the run. A file that cannot load is skipped."""
        notes = self._folder / "trial.json"
        seconds = {name: slack * (1 + self._tests[name]["seconds"]) for name in names}
        notes.write_text(json.dumps(seconds))
        files = sorted({name.partition("::")[0] for name in names})
        try:
            ran = self._pytest(f"--trial={notes}", "--continue-on-collection-errors", *files)
        except subprocess.TimeoutExpired as late:
            ran = subprocess.CompletedProcess(late.cmd, None, "", "")
        suspect = notes.read_text()
        return suspect if suspect in names else "", ran

    def _pytest(self, *words):
        command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "tests.mutants.plugin"]
        command += ["-p", "no:cacheprovider", "--assert=plain", "--basetemp=scratch", *words]
        env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.run(
            command, cwd=self._folder, env=env, capture_output=True, text=True, timeout=_PATIENCE_S
        )


def _fails_on_import(mutant, ran):
    """Whether tests could not load because the mutant's own file raised, as it would on a board."""
    return re.search(rf"{re.escape(mutant.path)}:\d+: in <module>", ran.stdout + ran.stderr)


def _replace(file, source):
    """Python would take its bytecode for fresh, within the second and at the same size."""
    file.write_bytes(source)
    Path(importlib.util.cache_from_source(file)).unlink(missing_ok=True)
