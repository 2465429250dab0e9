"""The two pytest plugins that run inside the copy: one surveys the tests, one tries a mutant."""

import contextlib
import json
import os
import resource
import signal
import time
from pathlib import Path

import pytest

_MOST_MEMORY = 4 << 30
_LOADING_S = 60


def pytest_addoption(parser):
    parser.addoption("--survey", type=Path, help="write there what each test runs and costs")
    parser.addoption("--trial", type=Path, help="run the tests named there, in that order")


def pytest_configure(config):
    for option, plugin in (("survey", Survey), ("trial", Trial)):
        if path := config.getoption(option):
            config.pluginmanager.register(plugin(path))


class Survey:
    """Notes each test's seconds of CPU, and the lines of the firmware that it runs."""

    def __init__(self, path):
        import coverage  # here, since a trial has no use for it

        self._path, self._tests = path, {}
        self._coverage = coverage.Coverage(
            data_file=None, include="firmware/*", concurrency="greenlet", config_file=False
        )
        self._coverage.start()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self._coverage.switch_context(item.nodeid)
        began = time.process_time()
        result = yield
        self._tests[item.nodeid] = {"seconds": time.process_time() - began, "lines": {}}
        return result

    def pytest_sessionfinish(self):
        self._coverage.stop()
        data = self._coverage.get_data()
        for file in data.measured_files():
            path = Path(file).relative_to(Path.cwd()).as_posix()
            for line, names in data.contexts_by_lineno(file).items():
                for name in self._tests.keys() & names:
                    self._tests[name]["lines"].setdefault(path, []).append(line)
        self._path.write_text(json.dumps(self._tests))


class Trial:
    """Runs tests until one fails or overruns its seconds. They are of CPU, so load is no matter.

    The file names the test that is running, or has failed, and is empty at all other times. So
    nothing that happens between tests, such as loading them, can be laid at the door of one.
    """

    def __init__(self, path):
        self._path, self._seconds = path, json.loads(path.read_text())
        path.write_text("")
        signal.setitimer(signal.ITIMER_PROF, _LOADING_S)
        with contextlib.suppress(ValueError):  # as on macOS
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))

    def pytest_collection_modifyitems(self, items):
        by_name = {item.nodeid: item for item in items}
        items[:] = [by_name[name] for name in self._seconds if name in by_name]

    def pytest_collection_finish(self):
        signal.setitimer(signal.ITIMER_PROF, 0)

    def pytest_runtest_logstart(self, nodeid):
        self._path.write_text(nodeid)
        signal.setitimer(signal.ITIMER_PROF, self._seconds[nodeid])

    def pytest_runtest_logreport(self, report):
        if report.failed:
            os._exit(pytest.ExitCode.TESTS_FAILED)

    def pytest_runtest_logfinish(self):
        signal.setitimer(signal.ITIMER_PROF, 0)
        self._path.write_text("")
