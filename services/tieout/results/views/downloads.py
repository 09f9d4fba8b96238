"""Files that leave Tieout, in which other people's text stays text."""

import base64
import csv
import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple
from urllib.parse import quote

from markupsafe import Markup
from starlette.responses import Response, StreamingResponse

from tieout.domain.access import Actor
from tieout.domain.spreadsheets import without_formulas
from tieout.results.views.render import render

_MOST_BYTES_IN_MEMORY = 1 << 20


class Download(NamedTuple):
    name: str
    media_type: str
    content: str | IO[bytes]  # a file stands at its end, and is closed once sent
    policy: str = "default-src 'none'"

    def response(self) -> Response:
        disposition = "inline" if self.media_type == "text/html" else "attachment"
        headers = {
            "Content-Disposition": f'{disposition}; filename="{self.name}"',
            "Content-Security-Policy": f"{self.policy}; frame-ancestors 'none'",
        }
        if isinstance(self.content, str):
            return Response(self.content, media_type=self.media_type, headers=headers)
        headers["Content-Length"] = str(self.content.tell())
        return StreamingResponse(_blocks(self.content), media_type=self.media_type, headers=headers)


def as_saved_file(name: str, content: bytes) -> Response:
    """Someone else's file. Whatever it holds, a browser saves it, and neither shows nor runs it."""
    headers = {
        "Content-Disposition": f"attachment; filename=\"{safe_name(name)}\"; filename*=UTF-8''{quote(name, safe='')}",
        "Content-Security-Policy": "default-src 'none'; sandbox; frame-ancestors 'none'",
    }
    return Response(content, media_type="application/octet-stream", headers=headers)


@contextmanager
def spool() -> Iterator[IO[bytes]]:
    """Holds a large download until it is whole, so that no failure cuts one short. It stays open unless that fails."""
    with ExitStack() as on_failure:
        yield on_failure.enter_context(SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY))
        on_failure.pop_all()


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(1 << 18), b"")


def safe_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9.-]", "_", name)


def printable(name: str, template: str, actor: Actor, **values: object) -> Download:
    """A page that stands alone: its styles are inside it, and it runs no script."""
    styles = render("print.css")
    allowed = base64.b64encode(hashlib.sha256(styles.encode()).digest()).decode()
    page = render(template, styles=Markup(styles), exported_by=actor.name, exported_at=datetime.now(UTC), **values)
    return Download(name, "text/html", page, f"default-src 'none'; img-src data:; style-src 'sha256-{allowed}'")


def spreadsheet(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    return "\ufeff" + spreadsheet_rows(chain([headings], rows))  # without the mark, Excel does not read UTF-8


def spreadsheet_rows(rows: Iterable[Iterable[object]]) -> str:
    """CSV, with an apostrophe before any text that could be read as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows([without_formulas(x) if isinstance(x, str) else x for x in row] for row in rows)
    return out.getvalue()
