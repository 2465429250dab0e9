"""`trace`: turns a traceback from a board into the source's files, lines and names."""

import ast
import contextlib
import io
import re
from argparse import Namespace

from host_sim.commands.lines import read_lines, standard_input
from host_sim.common.errors import Failure, WrongCall, printable, reason
from host_sim.deploy.payload import bundle_of, used_files

_MOST_LINES, _MOST_BYTES = 2000, 500_000
_PLACE = re.compile(r'File "(?P<file>[^"]+)", line (?P<line>\d{1,6})(, in (?P<function>\S+))?')
_SHORT_NAME = re.compile(r"(?<!\w)_[A-Z]+(?!\w)")


def trace(options: Namespace) -> None:
    lines = _read(options.file)
    if not any(map(_PLACE.search, lines)):
        raise WrongCall('that is no traceback: none of its lines is like File "...", line 12')
    tracer = _Tracer()
    for line in lines:
        print(tracer.translate(printable(line)))
    if tracer.is_other_source:
        raise Failure(
            "the board's game was built from other source than this, so the lines may be wrong;"
            " deploy again, and trace the new traceback"
        )


def _read(name: str) -> list[str]:
    try:
        with contextlib.nullcontext(standard_input()) if name == "-" else open(name, "rb") as file:
            text = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise WrongCall(f"cannot read {name}: {reason(error)}") from None
    if len(text) > _MOST_BYTES:
        raise WrongCall(f"that is over {_MOST_BYTES // 1000} kB; give the traceback alone")
    lines = list(read_lines(io.BytesIO(text)))
    if len(lines) > _MOST_LINES:
        raise WrongCall(f"that is over {_MOST_LINES} lines; give the traceback alone")
    return lines


class _Tracer:
    """Builds the firmware once more, and reads that build backward."""

    def __init__(self) -> None:
        self._sources = {name: path.read_bytes() for name, path in used_files().items()}
        self._bundle = bundle_of(self._sources)
        self._meanings: dict[str, str] = {}  # of the short names at the latest place
        self.is_other_source = False

    def translate(self, line: str) -> str:
        place = _PLACE.search(line)
        if not place:
            return _SHORT_NAME.sub(lambda short: self._meanings.get(short[0], short[0]), line)
        self._meanings = {}
        if not place["file"].startswith("firmware."):  # a program, a library, or a source file
            return line
        module, number = self._bundle.source_of(place["file"], int(place["line"]))
        path = module.replace(".", "/") + ".py"
        source = self._sources.get(path, b"").decode()
        around = [
            node
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.stmt) and node.lineno <= number <= (node.end_lineno or 0)
        ]
        function = self._function(module, around, place["function"] or "<module>")
        if not function:
            self.is_other_source = True
            return line
        self._meanings = self._names_in(module, around[-1])
        text = source.split("\n")[number - 1].strip()
        return f'{line[: place.start()]}File "{path}", line {number}, in {function}\n    {text}'

    def _function(self, module: str, around: list[ast.stmt], shown: str) -> str:
        """Its name in the source. Empty if the source has no such function at that line."""
        if around and shown.startswith("<"):
            return shown
        for node in reversed(around):
            name = getattr(node, "name", "")
            if shown in (name, *self._short_forms(module, name)):
                return name
        return ""

    def _names_in(self, module: str, statement: ast.stmt) -> dict[str, str]:
        """Unrelated names share a short one, but seldom within one statement."""
        meanings: dict[str, dict[str, None]] = {}
        for node in ast.walk(statement):
            name = getattr(node, "attr", None) or getattr(node, "id", "")
            as_attribute, as_global = self._short_forms(module, name)
            if short := as_attribute if isinstance(node, ast.Attribute) else as_global:
                meanings.setdefault(short, {})[name] = None
        return {short: " or ".join(names) for short, names in meanings.items()}

    def _short_forms(self, module: str, name: str) -> tuple[str | None, str | None]:
        return self._bundle.attributes.get(name), self._bundle.globals.get(module, {}).get(name)
