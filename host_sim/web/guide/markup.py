"""Turns the project's files into HTML, where a phone would otherwise only download them."""

import csv
import html
import re
from pathlib import Path

from markdown_it import MarkdownIt

_HEADING = re.compile(r"<h([1-6])\b.*?>(.*?)</h\1>")
_MADE = re.compile(r"[._]|(build|node_modules)$")  # by tools, and so no part of a folder's list


def is_page(source: Path) -> bool:
    return source.is_dir() or source.suffix in (".md", ".csv", ".py")


def name(source: Path) -> str:
    """Of the page, as seen from the folder that holds the source."""
    if source.is_dir():
        return f"{source.name}/index.html"
    return source.name.removesuffix(".md") + ".html"


def body(source: Path) -> str:
    """Its links still name the project's own files."""
    if source.is_dir():
        names = sorted(path.name for path in source.iterdir() if not _MADE.match(path.name))
        items = "".join(f'<li><a href="{one}">{one}</a></li>\n' for one in names)
        return f"<h1>{source.name}</h1>\n<ul>\n{items}</ul>\n"
    if source.suffix == ".md":
        return of_markdown(source)
    text = source.read_text(encoding="utf-8")
    shown = _table(text) if source.suffix == ".csv" else f"<pre>{html.escape(text)}</pre>\n"
    download = f'<p><a href="{source.name}" download>Download this file</a></p>'
    return f"<h1>{source.name}</h1>\n{download}\n{shown}"


def of_markdown(source: Path) -> str:
    rendered = MarkdownIt().enable("table").render(source.read_text(encoding="utf-8"))
    return _HEADING.sub(_anchored, rendered)


def title(page: str) -> str:
    heading = _HEADING.search(page)
    return _text(heading[2]) if heading else "Mastermind"


def _table(text: str) -> str:
    """Each cell names its column, for a narrow screen, where a row becomes a card."""
    heads, *rows = ([html.escape(cell) for cell in row] for row in csv.reader(text.splitlines()))
    lines = ["".join(f"<th>{head}</th>" for head in heads)]
    for row in rows:
        cells = zip(heads, row, strict=True)
        lines.append("".join(f'<td data-head="{head}">{cell}</td>' for head, cell in cells))
    return '<table class="list">\n' + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>\n"


def _anchored(heading: re.Match[str]) -> str:
    """With the name that GitHub gives it, which the pages use in their links."""
    anchor = re.sub(r"[^\w -]", "", html.unescape(_text(heading[2])).lower()).replace(" ", "-")
    return f'<h{heading[1]} id="{anchor}">{heading[2]}</h{heading[1]}>'


def _text(markup: str) -> str:
    return re.sub("<.*?>", "", markup)
