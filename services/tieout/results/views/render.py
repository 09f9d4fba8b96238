"""The templates. Everything that they print is escaped."""

from functools import cache
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from tieout.domain.english.dates import day_words
from tieout.domain.marked_note import blocks, parts_of, runs, tally
from tieout.domain.money import Money
from tieout.domain.reports.summary import total_words
from tieout.results.outside.uploads import MOST_BYTES
from tieout.results.views import access_log, network, words
from tieout.results.views.marks import pieces


def link(path: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value not in (None, "")})
    return f"/app/{path}{'?' if given else ''}{given}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    for name in ("capital", "spoken", "counted", "amount", "totals", "day", "minute", "age", "urgency", "percent"):
        environment.filters[name] = getattr(words, name)
    environment.globals |= {"link": link, "pieces": pieces, "period": words.period, "access_told": access_log.told}
    environment.globals |= {"BADGES": words.BADGES, "DEEDS": words.DEEDS, "FINDINGS": words.FINDINGS}
    environment.filters["days_until"] = words.days_until
    environment.globals |= {"MOST_BYTES": MOST_BYTES, "drawing": network}
    environment.globals |= {"REPORT_DEEDS": words.REPORT_DEEDS, "FORMATS": words.FORMATS, "KINDS": words.KINDS}
    environment.globals |= {"day_words": day_words, "Money": Money, "total_words": total_words}
    environment.globals |= {"blocks": blocks, "parts": parts_of, "runs": runs, "tally": tally}
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)
