"""The log, the check of the record, users and keys over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from tieout.application import access, users, verification
from tieout.results import history
from tieout.results.api.callers import Admin, PathId, Supervisor
from tieout.results.fields import Count, Text
from tieout.results.paging import Page
from tieout.results.people.requests import NewKey, NewUser, UserChange
from tieout.results.web import AppContext
from tieout.store import access as store
from tieout.store.actions import Action

router = APIRouter(tags=["record and access"])


class Link(BaseModel):
    path: str = Field(description="On this service. It signs the user in once.")


class Secret(BaseModel):
    key: str = Field(description="It cannot be shown again.")


@router.get("/log")
async def read_log(context: AppContext, _: Supervisor, wanted: Annotated[history.LogFilter, Query()]) -> Page[Action]:
    """All that people have done, newest first."""
    return await history.log(context.database, wanted, context.settings.time_zone)


@router.post("/trail/verify")
async def verify_trail(context: AppContext, actor: Supervisor, against: Text | None = None) -> verification.RecordCheck:
    """Check that the stored record is unaltered. It reads the whole record, and takes as long."""
    return await verification.seal_and_verify(context.database, against, with_reports=actor.may("report"))


@router.get("/users")
async def list_users(context: AppContext, _: Admin) -> list[store.User]:
    return await store.list_users(context.database)


@router.post("/users", status_code=201)
async def add_user(context: AppContext, actor: Admin, user: NewUser) -> Link:
    users.require_passwords(context.settings)
    return Link(path=await users.invite(context.database, user.name, user.role, actor))


@router.patch("/users/{name}", status_code=204)
async def change_user(context: AppContext, actor: Admin, name: PathId, change: UserChange) -> None:
    """A lower role lowers the keys in the user's name too, and disabling revokes them. The last admin must stay."""
    await users.change_user(context.database, name, change.role, change.disabled, actor)


@router.post("/users/{name}/link", status_code=201)
async def create_link(context: AppContext, actor: Admin, name: PathId) -> Link:
    users.require_passwords(context.settings)
    return Link(path=await users.sign_in_link(context.database, name, actor))


@router.get("/keys")
async def list_keys(context: AppContext, _: Admin) -> list[store.Key]:
    return await store.list_keys(context.database)


@router.post("/keys", status_code=201)
async def create_key(context: AppContext, actor: Admin, key: NewKey) -> Secret:
    return Secret(key=await access.create_key(context.database, key.name, key.role, actor))


@router.delete("/keys/{name}", status_code=204)
async def revoke_keys(
    context: AppContext, actor: Admin, name: PathId, key_id: Annotated[Count | None, Query(alias="id")] = None
) -> None:
    """Revoke one of a name's keys, or all of them."""
    await access.revoke_keys(context.database, name, key_id, actor)
