"""Serves the workbench and its API. In the background it seals the record, counts decisions and posts webhooks."""

import sys
from functools import partial

from tieout.application.sealing import SEAL_SECONDS, seal
from tieout.application.tallying import TALLY_SECONDS, catch_up
from tieout.results.api.app import build_api
from tieout.results.lanes import Lanes
from tieout.results.pages.app import build_pages
from tieout.results.people.sessions import Sessions
from tieout.results.site import Site
from tieout.results.webhooks.sender import webhook_jobs
from tieout.runtime.service import Context, Periodic, Service
from tieout.store.books import BOOKS


async def build(context: Context) -> Service:
    # While a thread works on a large case, the event loop waits this long for the interpreter after each read.
    sys.setswitchinterval(0.001)
    lanes = Lanes(context)
    sessions = Sessions(context)
    sealers = [Periodic(SEAL_SECONDS, partial(seal, context.database, (book,))) for book in BOOKS]
    return Service(
        periodic=[
            *sealers,
            Periodic(TALLY_SECONDS, partial(catch_up, context)),
            Periodic(600, sessions.forget_expired),
            *webhook_jobs(context),
        ],
        app=Site(build_api(context, lanes), build_pages(context, lanes, sessions)),
    )
