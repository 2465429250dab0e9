"""The build guide as pages of the site, so that the link to it holds wherever the site is put."""

import posixpath
import re
from collections.abc import Collection
from pathlib import Path

from host_sim.web.guide import attachments, markup

FIRST_PAGE = "hardware/README.md"

_HERE = Path(__file__).parent
_DOWNLOADS = "guide/downloads.html"
_LINK = re.compile(r'\b(href|src)="(?![a-z]+:|#)([^"#]+)')
# A download's name, unless it is the text of a link already.
_DOWNLOAD = re.compile(r"<code>(mastermind\.zip|mastermind-\w+\.uf2)</code>(?!</a>)")
# The repository's pages send a reader to its releases. On the site, the same files are at hand.
_RELEASES = re.compile(r"the\s+project's\s+(Releases\s+page|release\b)(?!</a>)")
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{top}icon-192.png">
<link rel="stylesheet" href="{top}guide/guide.css">
<nav>
<a href="{top}">Play Mastermind</a>
<a href="{top}guide/hardware/README.html">Build</a>
<a href="{top}guide/docs/install.html">Install</a>
</nav>
<main>
{body}</main>
</html>
"""


def pages(root: Path, downloads: Collection[str]) -> dict[str, bytes]:
    """The first page and all that it leads to, by their paths in the site.

    `downloads` names the firmware's files that are at the top of the site.
    """
    found = {
        "guide/guide.css": (_HERE / "guide.css").read_bytes(),
        _DOWNLOADS: _page(_DOWNLOADS, _downloads(downloads), downloads),
    }
    waiting, done = [root / FIRST_PAGE, root / "docs" / "install.md"], set()
    while waiting:
        source = waiting.pop()
        if source in done:
            continue
        done.add(source)
        name = _address(source, root)
        if markup.is_page(source):
            body, targets = _with_site_links(source, root)
            found[name] = _page(name, body, downloads)
            waiting += targets
            if source.is_file() and source.suffix != ".md":  # its page offers the file itself
                found[name.removesuffix(".html")] = source.read_bytes()
        else:
            found[name] = attachments.content(source)
    return found


def uf2s(downloads: Collection[str]) -> list[str]:
    return sorted(name for name in downloads if name.endswith(".uf2"))


def _downloads(downloads: Collection[str]) -> str:
    links = " and ".join(f'<a href="../{name}">{name}</a>' for name in uf2s(downloads))
    said = f"This site has {links}." if links else "This site has no UF2, so use the zip."
    return markup.of_markdown(_HERE / "downloads.md").replace("{uf2s}", said)


def _address(source: Path, root: Path) -> str:
    """Where a link to a file or a folder of the project leads, in the site."""
    name = markup.name(source) if markup.is_page(source) else attachments.name(source)
    return "guide/" + (source.parent / name).relative_to(root).as_posix()


def _with_site_links(source: Path, root: Path) -> tuple[str, list[Path]]:
    """A page's HTML, and the files that it links to."""
    folder = source if source.is_dir() else source.parent
    targets = []

    def follow(link: re.Match[str]) -> str:
        target = (folder / link[2]).resolve()
        if target == source and source.suffix != ".md":
            return link[0]
        targets.append(target)
        here = posixpath.dirname(_address(source, root))
        return f'{link[1]}="{posixpath.relpath(_address(target, root), here)}'

    return _LINK.sub(follow, markup.body(source)), targets


def _page(name: str, body: str, downloads: Collection[str]) -> bytes:
    top = "../" * name.count("/")

    def link(download: re.Match[str]) -> str:
        target = download[1] if download[1] in downloads else _DOWNLOADS
        return f'<a href="{top}{target}">{download[0]}</a>'

    body = _RELEASES.sub(f'<a href="{top}{_DOWNLOADS}">this site\'s Downloads page</a>', body)
    return _PAGE.format(title=markup.title(body), top=top, body=_DOWNLOAD.sub(link, body)).encode()
