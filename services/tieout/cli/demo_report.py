"""What the demo shows of reports: a made-up bank to file as, and one report that waits for approval."""

import os
from collections.abc import Container

from tieout.domain.access import Actor
from tieout.results.reports import acting, reading, starting
from tieout.results.reports.commands import Propose, Start
from tieout.results.reports.opened import open_report
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings
from tieout.store import queue

_FILER = """\
name: Demo Bank (made up)
address: {street: 1 Example Street, city: Exampleton, state: VA, postcode: 22113, country: US}
phone: 703 555 0142
contact_office: Demo Bank BSA Office
fincen: {ein: 54-1234560, transmitter_control_code: PEXAMPLE, regulator: FDIC, institution_type: depository}
uk: {nominated_officer: Demo Officer}
"""
_AMONG = 8  # the riskiest cases are left open, to be tried from the start


def set_filer(settings: Settings) -> None:
    """For the stack that is about to start, unless it has one."""
    if settings.filer is None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (path := settings.home / "demo-filer.yaml").write_text(_FILER)
        os.environ["TIEOUT_FILER"] = str(path)


async def propose_one(context: Context, analyst: Actor, spared: Container[str]) -> str | None:
    """Returns the case of a report that is still to be filed, if there is one."""
    if waiting := (await reading.list_reports(context, reading.ReportFilter())).items:
        return waiting[0].alert_id
    found = await queue.find(context.database, queue.Search(state="open", recommendation="escalate"), _AMONG)
    for case in reversed(found if context.settings.filer else []):
        if case.alert_id not in spared and not await reading.reports_of(context, case.alert_id):
            started = await starting.start(context, analyst, case.alert_id, Start())
            report = await open_report(context, analyst, case.alert_id, started.number)
            if report.paper and not report.paper.blocking:
                reason = "The indicators match, and nothing on record explains the activity."
                proposal = Propose(revision=report.revision, digest=report.paper.digest, reason=reason)
                await acting.act(context, analyst, case.alert_id, report.number, proposal)
            return case.alert_id
    return None
