"""Who is calling, and how ids travel in a path."""

from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends, Query, Request, Security
from fastapi.security import HTTPBearer
from pydantic import BeforeValidator

from tieout.domain.access import PERMISSIONS, RANKS, Actor, Permission
from tieout.results.fields import Count, Text

_BEARER = HTTPBearer(auto_error=False, description="From `tieout keys create`.")


def _holding(permission: Permission) -> Any:
    least_role = next(role for role in RANKS if permission in PERMISSIONS[role])

    async def caller(request: Request, _: Annotated[object, Security(_BEARER, scopes=[least_role])]) -> Actor:
        actor: Actor = request.state.actor
        actor.require(permission)
        return actor

    return Depends(caller)


Analyst = Annotated[Actor, _holding("work")]
Reporter = Annotated[Actor, _holding("report")]
Supervisor = Annotated[Actor, _holding("supervise")]
Admin = Annotated[Actor, _holding("administer")]

# Routes are matched before the path is decoded, so that an id may hold a slash.
PathId = Annotated[Text, BeforeValidator(unquote)]
Version = Annotated[Count | None, Query(description="By default, the current one.")]
