"""The record, for supervisors, and users and keys, for administrators."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel

from tieout.application import access, users, verification
from tieout.domain.access import digest_of, known_name
from tieout.results import history
from tieout.results.fields import Count, Text
from tieout.results.pages.forms import form_on
from tieout.results.pages.visits import Visit, Visiting
from tieout.results.people.requests import NewKey, NewUser, UserChange
from tieout.results.views.feedback import Done
from tieout.results.views.render import link
from tieout.store import access as store
from tieout.store.sessions import find_link

router = APIRouter()

_ACCESS = link("access")


class Check(BaseModel):
    against: Text = ""


class AccessForm(BaseModel):
    action: Literal["add_user", "change_user", "create_link", "create_key", "revoke_key"]
    name: Text
    key: Count | None = None


@router.get("/record")
async def show_record(visit: Visiting) -> Response:
    visit.actor.require("supervise")
    wanted = visit.query(history.LogFilter)
    done = visit.feedback.done
    return visit.page(
        "record.html",
        finding=verification.RecordCheck.model_validate(done.detail["check"])
        if done and "check" in done.detail
        else None,
        wanted=wanted,
        filters=wanted.model_dump(exclude_defaults=True, exclude={"cursor"}),
        log=await history.log(visit.context.database, wanted, visit.context.settings.time_zone),
    )


@router.post("/record")
@form_on(show_record, needs="supervise")
async def verify_record(visit: Visit) -> Done:
    against, entitled = visit.sent(Check).against or None, visit.actor.may("report")
    finding = await verification.seal_and_verify(visit.context.database, against, with_reports=entitled)
    return Done(location=link("record"), detail={"check": finding.model_dump()})


@router.get("/access")
async def show_access(visit: Visiting) -> Response:
    visit.actor.require("administer")
    database = visit.context.database
    everyone, keys = await store.list_users(database), await store.list_keys(database)
    passwords = visit.context.settings.passwords
    return visit.page("access.html", users=everyone, keys=keys, passwords=passwords, secret=await _new_secret(visit))


async def _new_secret(visit: Visit) -> str | None:
    """The key or link that was just made, if it still works."""
    done, database = visit.feedback.done, visit.context.database
    if done and "origin" in done.detail:
        async with database.connection() as connection:
            if await find_link(connection, digest_of(visit.secret)):
                return f"{done.detail['origin']}{users.link_from(visit.secret)}"
    elif done and await store.key_holder(database, digest_of(key := access.key_from(visit.secret))):
        return key
    return None


@router.post("/access")
@form_on(show_access, needs="administer")
async def change_access(visit: Visit) -> Done:
    database, actor = visit.context.database, visit.actor
    form = visit.sent(AccessForm)
    name = known_name(form.name)
    if form.action in ("add_user", "create_link"):
        users.require_passwords(visit.context.settings)
    match form.action:
        case "add_user":
            await users.invite(database, name, visit.sent(NewUser).role, actor, visit.secret)
            return _made_link(visit, f"Added {name}.")
        case "create_link":
            await users.sign_in_link(database, name, actor, visit.secret)
            return _made_link(visit, f"Made a link for {name}, in place of any earlier one.")
        case "create_key":
            await access.create_key(database, name, visit.sent(NewKey).role, actor, visit.secret)
            return Done(location=_ACCESS, notice=f"Made a key for {name}.")
        case "change_user":
            change = visit.sent(UserChange)
            keys = await users.change_user(database, name, change.role, change.disabled, actor)
            now = f"has the role {change.role}" if change.role else "is disabled" if change.disabled else "is enabled"
            return Done(location=_ACCESS, notice=f"{name} {now}. {keys}")
        case "revoke_key":
            revoked = await access.revoke_keys(database, name, form.key, actor)
            return Done(location=_ACCESS, notice=f"Revoked key {', '.join(map(str, revoked))} of {name}.")


def _made_link(visit: Visit, notice: str) -> Done:
    """Behind a proxy, only the browser knows the address that people use."""
    return Done(location=_ACCESS, notice=notice, detail={"origin": visit.request.headers.get("origin", "")})
