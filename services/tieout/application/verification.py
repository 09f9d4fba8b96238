"""Recomputes the hash chain from the stored records, and names whatever differs."""

import re
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from tieout.application.retention.vouching import VouchedPurge, check_purges
from tieout.application.sealing import seal as seal_all
from tieout.domain.errors import BadInputError
from tieout.domain.plurals import counted
from tieout.domain.seals import GENESIS, Seal, count, unpack
from tieout.store.books import BEFORE_ALL, BOOKS, REPORTS, Book, count_after, labels_of, leaves_of, read_by_index
from tieout.store.database import Connection, Database
from tieout.store.derived import disagreements, report_disagreements
from tieout.store.retention import holds
from tieout.store.seals import chain, sealed_through

MOST_PROBLEMS_LISTED = 100
_BOOKS = {book.name: book for book in BOOKS}


# Digests of different histories differ in about half of their 256 bits, so one that is this near was miscopied.
_MOST_BITS_MISTYPED = 32

Compared = Literal["matched", "mistyped", "not_found"]
_DIGEST_PROBLEMS: dict[Compared | None, str] = {
    "mistyped": "that digest is mistyped: it is a few characters away from one of this record's. Copy it again",
    "not_found": "the history does not pass through that digest. If it was copied exactly, and from this database, "
    "the history was rewritten or cut short",
}
_UNNAMED = "a confidential record was altered; a supervisor's check says which"
_BOOK_TITLES = {"packs": "rule packs", "actions": "people's actions", "ledger": "ledger loads"}


class RecordCheck(BaseModel):
    """The outcome of checking the record."""

    intact: bool
    digest: str | None = Field(description="Stands for all that is sealed. Null unless the record is intact.")
    seals: int
    records: dict[str, int] = Field(description="How many are sealed, by book.")
    unsealed: int
    problems: list[str] = Field(description=f"The first {MOST_PROBLEMS_LISTED}.")
    altered: bool = Field(description="A record, a seal or a list disagrees, whatever became of `against`.")
    against: Compared | None = Field(description="How the earlier digest compared, if one was given.")
    against_seal: int | None = Field(description="The last seal that a matched digest stands for.")
    purges: list[VouchedPurge] = Field(default=[], description="Every purge that accounts for removed records.")
    purges_since: list[int] = Field(default=[], description="Those that a matched digest does not vouch for.")

    @property
    def headline(self) -> str:
        if self.altered:
            return "The record has been altered."
        if self.against == "mistyped":
            return "That digest is mistyped."
        return "The record is intact." if self.intact else "That digest does not match this record."

    @property
    def checked(self) -> list[str]:
        """What was done, in words. It claims agreement only where there was no disagreement at all."""
        books = ", ".join(f"{_BOOK_TITLES.get(name, name.replace('_', ' '))} {n:,}" for name, n in self.records.items())
        seals = counted(self.seals, "seal")
        agree = "" if self.altered else " All agree."
        since = ", ".join(map(str, self.purges_since))
        but = f" That is apart from what went since, in purge {since}: make sure that you know of it." if since else ""
        compared = {
            None: "No earlier digest was given, so a history that was rewritten with all of its seals would not show.",
            "matched": f"Compared your digest: it matches, so the history up to seal {self.against_seal} is unchanged."
            + but,
        }
        return [
            f"Hashed every sealed record again ({books}), and followed the chain of {seals}.{agree}",
            f"Derived the lists of cases, alerts, holds, runs and flags again from those records.{agree}",
            *(each.told for each in self.purges),
            compared.get(self.against, "Compared your digest with that of every seal: none matches."),
            *([f"Not yet sealed, so not checked: {counted(self.unsealed, 'record')}."] if self.unsealed else []),
        ]


class _Walk:
    """Follows the chain from its start. Every book is checked, but only `told` ones are counted or named."""

    def __init__(self, connection: Connection, told: Sequence[Book]) -> None:
        self._connection = connection
        self.through = dict.fromkeys(_BOOKS, BEFORE_ALL)
        self._stored_digest = GENESIS
        self.digest = GENESIS
        self.number = 0
        self.seals = 0
        self.records = {book.name: 0 for book in told}
        self.problems: list[str] = []

    async def step(self, seal: Seal, stored_digest: bytes) -> None:
        if seal.number != self.number + 1 or seal.after != self.through.get(seal.book):
            self.problems.append(f"seal {seal.number} does not follow on: a seal before it was removed or moved")
        elif seal.digest(self._stored_digest) != stored_digest:
            self.problems.append(f"seal {seal.number} was edited")
        if book := _BOOKS.get(seal.book):
            await self._compare(book, seal)
            self.through[book.name] = seal.through
        if seal.book in self.records:
            self.records[seal.book] += count(seal.leaves)
            self.seals += 1
        self.digest = seal.digest(self.digest)
        self.number = seal.number
        self._stored_digest = stored_digest

    async def _compare(self, book: Book, seal: Seal) -> None:
        present = await leaves_of(self._connection, book, seal.after, seal.through)
        if present == seal.leaves or len(self.problems) >= MOST_PROBLEMS_LISTED:
            return
        if book.name not in self.records:
            self.problems.append(_UNNAMED)
            return
        then, now = unpack(seal.leaves), unpack(present)
        changed = sorted(n for n in then.keys() | now.keys() if then.get(n) != now.get(n))[:MOST_PROBLEMS_LISTED]
        labels = {n: f" ({label})" for n, label in (await labels_of(self._connection, book, changed)).items()}
        for number in changed:
            what = "removed" if number not in now else "edited or moved" if number in then else "inserted after sealing"
            self.problems.append(f"{book.name} record {number}{labels.get(number, '')} was {what}")
        if not changed:
            self.problems.append(f"{book.name}: a record in seal {seal.number} was repeated")


async def seal_and_verify(database: Database, against: str | None = None, *, with_reports: bool = True) -> RecordCheck:
    """So that the digest stands for all that is stored now."""
    await seal_all(database)
    return await verify(database, against, with_reports=with_reports)


async def verify(database: Database, against: str | None = None, *, with_reports: bool = True) -> RecordCheck:
    """`against` is a digest from an earlier check: the history that it stood for must still be there, unchanged."""
    kept = _parse_digest(against) if against is not None else None
    told = [book for book in BOOKS if with_reports or book is not REPORTS]
    async with database.transaction(snapshot=True) as connection:
        derived = await disagreements(connection, MOST_PROBLEMS_LISTED)
        if listed := await report_disagreements(connection, MOST_PROBLEMS_LISTED):
            derived += listed if with_reports else [_UNNAMED]
        purges, unvouched = await check_purges(connection)
        derived += unvouched + await holds.disagreements(connection, MOST_PROBLEMS_LISTED)
        await read_by_index(connection)
        walk = _Walk(connection, told)
        nearest = (_distance(GENESIS, kept), 0, BEFORE_ALL)
        async for seal, stored_digest in chain(connection):
            await walk.step(seal, stored_digest)
            nearest = min(nearest, (_distance(walk.digest, kept), walk.seals, walk.through["actions"]))
        unsealed = sum([await count_after(connection, book, await sealed_through(connection, book)) for book in told])
    compared = _compared(nearest[0]) if kept else None
    lost = [_DIGEST_PROBLEMS[compared]] if compared in _DIGEST_PROBLEMS else []
    problems = list(dict.fromkeys([*lost, *walk.problems, *derived]))[:MOST_PROBLEMS_LISTED]
    return RecordCheck(
        intact=not problems,
        digest=None if problems else walk.digest.hex(),
        seals=walk.seals,
        records=walk.records,
        unsealed=unsealed,
        problems=problems,
        altered=bool(walk.problems or derived),
        against=compared,
        purges=purges,
        purges_since=[each.id for each in purges if compared == "matched" and not each.is_over_by(nearest[2])],
        against_seal=nearest[1] if compared == "matched" else None,
    )


def _distance(digest: bytes, kept: bytes | None) -> int:
    return (int.from_bytes(digest) ^ int.from_bytes(kept or digest)).bit_count()


def _compared(distance: int) -> Compared:
    return "matched" if distance == 0 else "mistyped" if distance <= _MOST_BITS_MISTYPED else "not_found"


def _parse_digest(text: str) -> bytes:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text.strip()):
        raise BadInputError("against: a digest is 64 hexadecimal digits, as an earlier check printed it")
    return bytes.fromhex(text)
