"""Who a command acts as: the holder of the API key in the environment, or else the command line."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

import typer
from pydantic import ValidationError

from tieout.application.access import authenticate
from tieout.cli.connect import with_stack
from tieout.domain.access import OPERATOR, Actor, ForbiddenError, Permission, UnknownCallerError
from tieout.domain.errors import BadInputError
from tieout.results.errors import ConflictError, NotFoundError
from tieout.results.wording import for_a_person
from tieout.runtime.service import Context

T = TypeVar("T")

_KEY = "TIEOUT_API_KEY"  # never an option, which every user of the machine could read in `ps`


def as_caller(
    permission: Permission, work: Callable[[Context, Actor], Awaitable[T]], *, needs_person: bool = False
) -> T:
    key = os.environ.get(_KEY)
    if needs_person and not key:
        if not sys.stdin.isatty():
            raise BadInputError(f"this takes two people, so say who you are: put your API key in {_KEY}")
        key = typer.prompt("Your API key", hide_input=True, err=True)

    async def signed(context: Context) -> T:
        actor = await authenticate(context.database, f"Bearer {key}", permission) if key else OPERATOR
        return await work(context, actor)

    return refusing(signed)


def refusing(work: Callable[[Context], Awaitable[T]]) -> T:
    """What the API refuses is bad input here."""
    try:
        return with_stack(work)
    except (ConflictError, ForbiddenError, NotFoundError, UnknownCallerError) as error:
        raise BadInputError(str(error)) from None
    except ValidationError as error:
        raise BadInputError("; ".join(map(for_a_person, error.errors()))) from None
