"""Reports on cases that are held in memory."""

import asyncio
import os
from datetime import date
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.indicators import BOOK, PACK
from tests.support.notes import cases_of, rounds
from tests.support.stories import STORIES, stories
from tieout.decision.cases import CaseJudge
from tieout.domain.ledger import holders_by_account
from tieout.domain.reports import Sources, build, render
from tieout.domain.reports.stationery import read_stationery
from tieout.intake.files import read_customers
from tieout.results.casework.note import Note
from tieout_contracts.ledger import Alert
from tieout_contracts.reports import Choices, ReportFormat

FILER = Path(__file__).parents[2] / "examples" / "filer.yaml"
GOAML_SCHEMA = Path(__file__).with_name("goaml.xsd")
FINCEN_SCHEMA = Path(os.environ["FINCEN_SCHEMA"]) if os.environ.get("FINCEN_SCHEMA") else None
needs_fincen_schema = pytest.mark.skipif(
    FINCEN_SCHEMA is None, reason="FinCEN's schema is not ours to ship: name your copy in FINCEN_SCHEMA"
)
FILING_DAY = date(2026, 12, 15)


@cache
def stationery(format):
    schemas = {"fincen": FINCEN_SCHEMA, "goaml": GOAML_SCHEMA}
    return read_stationery(ReportFormat(format), FILER, schemas.get(format))


def _sources(brief, customers):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        case = CaseJudge(PACK).decide(runner.run(rounds(brief))[-1])
    prose = Note(case, []).prose
    rows = {**brief.others, **{each.id: each for each in brief.subject.attempts}}
    return Sources(case, rows, holders_by_account(customers), prose.text, prose.placed, BOOK.kind_of)


@cache
def story(alert_id, name="first"):
    return _sources(stories(name)[alert_id], list(read_customers(STORIES / name / "customers.csv")))


def case_on(rows, *customers):
    """The sources of an alert on account A for March 2026."""
    alert = Alert(id="ALERT", account="A", start="2026-03-01", end="2026-03-31")
    return _sources(next(cases_of(rows, [alert], customers)), customers)


def drafted(sources, format="fincen", *, draft=True, **choices):
    """The report and its file. `format` may be stationery."""
    paper = stationery(format) if isinstance(format, str) else format
    report = build(sources, Choices(**choices), paper)
    return report, render(report, paper, FILING_DAY, draft)


def values(file, tag):
    """The text of each element of that name, in any namespace."""
    return [each.text for each in ElementTree.fromstring(file.content).iterfind(f".//{{*}}{tag}")]


def blocking(file):
    return {(each.field, str(each.kind)) for each in file.problems if each.blocks}
