"""Makes a repeated form harmless: its work is done once, and each repeat is sent where the first was."""

import asyncio
import hashlib
import hmac
import secrets
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import NamedTuple

from pydantic import BaseModel
from pydantic_core import to_json
from starlette.datastructures import FormData, UploadFile

from tieout.domain.access import digest_of
from tieout.domain.errors import UnavailableError
from tieout.results.errors import REFUSALS, ConflictError
from tieout.results.people.sessions import Session
from tieout.results.views.feedback import Done
from tieout.store import forms as store
from tieout.store.database import Database

_LONGEST_WORK = timedelta(seconds=30)
_SHOWN_FOR = timedelta(minutes=10)


class Outcome(BaseModel):
    form: str
    done: Done


def _told(value: str | UploadFile) -> object:
    if isinstance(value, str):
        return value
    digest = hashlib.sha256(value.file.read()).hexdigest()
    value.file.seek(0)
    return [value.filename, digest]


class Receipts(NamedTuple):
    """Those of one person."""

    database: Database
    session: Session

    def key(self, address: str, sent: FormData) -> str:
        """The same token with other content is another request. So is any form that has no token."""
        content = [(name, _told(value)) for name, value in sent.multi_items() if name != "csrf"]
        token = sent.get("once") or secrets.token_hex()
        return digest_of(to_json([self.session.actor.name, address, token, content]).decode()).hex()

    async def once(self, key: str, work: Callable[[str], Awaitable[Outcome]]) -> Outcome:
        """`work` is given a new secret, which `recall` can give again though it is stored nowhere."""
        name, salt = self.session.actor.name, secrets.token_hex()
        while True:
            async with self.database.connection() as connection:
                if await store.open_receipt(connection, key, name, salt):
                    break
                first = await store.find_receipt(connection, key, name)
            if first and first.outcome:
                return Outcome.model_validate_json(first.outcome)
            if first and first.age > _LONGEST_WORK:
                raise ConflictError("This was sent before, and may have been saved. Look before you send it again.")
            await asyncio.sleep(0.1)
        return await self._complete(key, work(self._secret(salt)))

    async def recall(self, key: str) -> tuple[Outcome, str] | None:
        """A recent outcome, and its secret. In any other session than the one that sent it, the secret is wrong."""
        async with self.database.connection() as connection:
            found = await store.find_receipt(connection, key, self.session.actor.name)
        if found and found.outcome and found.age < _SHOWN_FOR:
            return Outcome.model_validate_json(found.outcome), self._secret(found.salt)
        return None

    async def _complete(self, key: str, work: Awaitable[Outcome]) -> Outcome:
        try:
            outcome = await work
        except REFUSALS as error:
            # An outage may have hidden a commit, so its receipt stays open and the work is not tried again blindly.
            if not isinstance(error, UnavailableError):
                async with self.database.connection() as connection:
                    await store.withdraw_receipt(connection, key)
            raise
        async with self.database.connection() as connection:
            await store.complete_receipt(connection, key, outcome.model_dump_json())
        return outcome

    def _secret(self, salt: str) -> str:
        return hmac.new(self.session.token.encode(), salt.encode(), "sha256").hexdigest()
