"""The hash chain over the record."""

import hashlib
import struct
from datetime import UTC, datetime
from typing import NamedTuple

GENESIS = hashlib.sha256(b"tieout record 1").digest()
_LEAF = struct.Struct(">q32s")


class Seal(NamedTuple):
    """A link of the chain: the number and hash of each of one book's records in (after, through]."""

    number: int
    book: str
    after: int
    through: int
    sealed_at: datetime
    leaves: bytes

    def digest(self, previous: bytes) -> bytes:
        when = self.sealed_at.astimezone(UTC).isoformat(timespec="microseconds")
        header = f"{self.number} {self.book} {self.after} {self.through} {when}\n"
        return hashlib.sha256(previous + header.encode() + self.leaves).digest()


def unpack(leaves: bytes) -> dict[int, bytes]:
    return dict(_LEAF.iter_unpack(leaves[: count(leaves) * _LEAF.size]))


def count(leaves: bytes) -> int:
    return len(leaves) // _LEAF.size


def file_hash(content: bytes) -> str:
    """The SHA-256 by which the record names a report or an attachment."""
    return hashlib.sha256(content).hexdigest()
