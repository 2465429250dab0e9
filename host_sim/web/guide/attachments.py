"""The files that the guide links to, in a form that is of use away from the project's folders."""

import io
import zipfile
from pathlib import Path

# A file of these kinds opens only with its neighbors, so a link to it gives a zip of them all.
_PROJECTS = {
    ".kicad_pro": ("kicad-project.zip", ("*.kicad_*", "*-lib-table", "*.pretty/*")),
    ".scad": ("case-source.zip", ("*.scad", "meshes/*")),
}
_PARTS_LIST = "bom.html"
_FOR_PHONES = Path(__file__).with_name("bom-on-a-phone.html")


def name(source: Path) -> str:
    return _PROJECTS[source.suffix][0] if source.suffix in _PROJECTS else source.name


def content(source: Path) -> bytes:
    if source.suffix in _PROJECTS:
        return _zipped(source.parent, _PROJECTS[source.suffix][1])
    if source.name == _PARTS_LIST:
        return source.read_bytes().replace(b"</head>", _FOR_PHONES.read_bytes() + b"</head>", 1)
    return source.read_bytes()


def _zipped(folder: Path, patterns: tuple[str, ...]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(path for pattern in patterns for path in folder.glob(pattern)):
            entry = zipfile.ZipInfo(path.relative_to(folder.parent).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
