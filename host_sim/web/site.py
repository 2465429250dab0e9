"""Puts the static site together."""

import base64
import hashlib
import html
import json
import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from firmware.setup.version import VERSION
from host_sim.common.errors import Failure
from host_sim.deploy.payload import payload
from host_sim.deploy.zip_and_uf2 import as_zip
from host_sim.web import drive, guide, keys
from host_sim.web.icon import icon
from host_sim.web.notices import notices

ROOT = Path(__file__).resolve().parents[2]
PAGE = Path(__file__).with_name("page")
_RUNTIME = Path(__file__).with_name("node_modules") / "@micropython"
_RUNTIME /= "micropython-webassembly-pyscript"
_ICON_SIZES = (192, 512)


def site(extras: Iterable[Path] = ()) -> dict[str, bytes]:
    """Each path in the site with its content. `extras`, such as a UF2, go beside the zip."""
    downloads = {"mastermind.zip": as_zip(payload())}
    downloads |= {path.name: path.read_bytes() for path in extras}
    page = game(program(), fixtures(), guide.uf2s(downloads))
    return page | downloads | guide.pages(ROOT, downloads)


def program() -> dict[str, bytes]:
    """The files that have to be of one version."""
    if not _RUNTIME.is_dir():
        raise Failure("the page's runtime is missing; `make web` fetches it")
    paths = [
        *sorted(PAGE.glob("*.js")),
        *sorted(PAGE.glob("*.css")),
        *sorted(_RUNTIME.glob("micropython.*")),
    ]
    files = {path.name: path.read_bytes() for path in paths if path.name != "offline.js"}
    return files | {"drive.bin": drive.packed(drive.compiled(drive.files()))}


def fixtures() -> dict[str, bytes]:
    """The files whose addresses stay the same from one version to the next."""
    return {
        "licenses.txt": notices(),
        "manifest.json": (PAGE / "manifest.json").read_bytes(),
        **{f"icon-{size}.png": icon(size) for size in _ICON_SIZES},
    }


def game(
    program: Mapping[str, bytes], fixtures: Mapping[str, bytes], uf2s: Iterable[str] = ()
) -> dict[str, bytes]:
    """All that works offline. It links to the `uf2s`, which are at the top of the site.

    The program's folder is named for the content, so that no cache can mix two versions.
    """
    index, worker = ((PAGE / name).read_text("utf-8") for name in ("index.html", "offline.js"))
    index = _filled(
        index,
        keypad=keys.buttons(),
        laptop_keys=html.escape(json.dumps(keys.laptop_keys())),
        version=VERSION,
        uf2s=_offer_of(uf2s),
        preloads="\n".join(
            f'<link rel="modulepreload" href="{{{{app}}}}/{name}">'
            for name in program
            if name.endswith("js")
        ),
    )
    digest = hashlib.sha256(repr((index, worker, program, fixtures)).encode()).hexdigest()
    folder = f"app-{digest[:12]}"
    index = _filled(index, app=folder)
    files = {f"{folder}/{name}": content for name, content in program.items()} | dict(fixtures)
    return files | {
        "offline.js": _filled(worker, app=folder, files=" ".join(files)).encode(),
        "index.html": _filled(index, script_hash=_script_hash(index)).encode(),
    }


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Replaces an earlier site in `folder`."""
    if folder.exists():
        shutil.rmtree(folder)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _offer_of(uf2s: Iterable[str]) -> str:
    links = " or ".join(f'<a href="{name}">{name}</a>' for name in map(html.escape, uf2s))
    return links and (
        f"<p>On a board with no CIRCUITPY drive yet, drop {links} in step 1, and you are done."
        " It replaces the whole drive, so it is not for a board with files of yours.</p>"
    )


def _filled(template: str, **values: str) -> str:
    for name, value in values.items():
        template = template.replace("{{" + name + "}}", value)
    return template


def _script_hash(index: str) -> str:
    """By which the page's security policy allows its one inline script."""
    (script,) = re.findall("<script>(.*?)</script>", index, re.DOTALL)
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
