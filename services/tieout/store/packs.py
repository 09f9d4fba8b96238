"""Knowledge-base packs in Postgres, so that every service, now or years later, reads the same version."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from tieout.domain.errors import BadInputError
from tieout.domain.knowledge.packs import Pack, PackDocument, TypedPack, find_pack
from tieout.store.database import Database
from tieout.store.schema.work import packs

if TYPE_CHECKING:
    from tieout.domain.indicators import IndicatorBook


class PackStore:
    """Packs by name or by pin, each parsed once."""

    def __init__(self, database: Database, knowledge_roots: Sequence[Path]) -> None:
        self._database = database
        self._knowledge_roots = knowledge_roots
        self._by_pin: dict[str, Pack] = {}
        self._pin_by_name: dict[str, str] = {}
        self._books: dict[str, IndicatorBook] = {}

    async def current(self, name: str, model: type[TypedPack]) -> TypedPack:
        """The pack of that name in the knowledge base, stored so that work can be pinned to it."""
        if name not in self._pin_by_name:
            document = find_pack(name, self._knowledge_roots)
            self._pin_by_name[name] = await self.register(document, model)
        return await self.get(self._pin_by_name[name], model)

    def hold(self, pack: Pack) -> None:
        """Its pin means this pack to this store alone. Nothing is stored."""
        self._by_pin[pack.pin] = pack

    async def get(self, pin: str, model: type[TypedPack]) -> TypedPack:
        if not isinstance(self._by_pin.get(pin), model):
            self._by_pin[pin] = (await self.document(pin)).typed(model)
        return cast(TypedPack, self._by_pin[pin])

    async def book(self, pin: str) -> "IndicatorBook":
        """An AML pack's indicators, ready to be checked."""
        if pin not in self._books:
            # Here, because every command opens the store and few check indicators.
            from tieout.domain.indicators import IndicatorBook
            from tieout.domain.knowledge.aml import AmlPack

            self._books[pin] = IndicatorBook(await self.get(pin, AmlPack))
        return self._books[pin]

    async def document(self, pin: str) -> PackDocument:
        async with self._database.connection() as connection:
            content = await connection.scalar(
                select(packs.c.content).where(packs.c.name + "@" + packs.c.version == pin)
            )
        if content is None:
            raise BadInputError(f"no pack {pin} is stored")
        return PackDocument.model_validate_json(content)

    async def register(self, document: PackDocument, model: type[Pack]) -> str:
        """Stores a valid pack, and returns its pin."""
        document.typed(model)
        row = {
            "name": document.name,
            "version": document.version,
            "digest": document.digest,
            "content": document.model_dump_json(),
        }
        async with self._database.connection() as connection:
            await connection.execute(insert(packs).on_conflict_do_nothing(), row)
        if (await self.document(document.pin)).model_dump() != document.model_dump():
            raise BadInputError(f"pack {document.pin} is already stored with other content; give it a new version")
        return document.pin


async def check_readable(database: Database) -> None:
    """Fails unless Postgres is up, migrated, and open to this login. Every login may read the packs."""
    async with database.connection() as connection:
        await connection.execute(select(packs.c.name).limit(1))
