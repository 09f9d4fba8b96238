"""`tieout kb`."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_json

from tieout.cli.connect import stack_settings, with_stack
from tieout.cli.output import JsonOption, out, print_json, printable, remarks
from tieout.domain.errors import BadInputError, UnavailableError
from tieout.domain.knowledge.changes import Change, changes
from tieout.domain.knowledge.conduct import ConductPack
from tieout.domain.knowledge.packs import PackDocument, find_pack, pack_folders, read_pack
from tieout.domain.knowledge.scenarios import load_scenarios
from tieout.domain.knowledge.staleness import expiries, sourced_entries
from tieout.runtime.advisers import load_advisers
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings
from tieout.simulator.listening import hear

app = typer.Typer()

_UNCHANGED_VERSION = "has other content under the same version; give it a new version"


@app.command()
def check(
    packs: Annotated[list[str] | None, typer.Argument(help="Names or folders; by default everything.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Validate packs, scenarios and advisers, and name entries that are stale or will be within 60 days."""
    settings = stack_settings()
    names = packs or pack_folders(settings.knowledge_roots)
    checks: dict[str, Callable[[], list[str]]] = {name: partial(_check_pack, name, settings) for name in names}
    if not packs:
        checks |= {"scenarios": lambda: _check_scenarios(settings), "advisers": lambda: list(load_advisers(settings))}
    valid = [_report(name, each, as_json) for name, each in checks.items()]
    raise typer.Exit(0 if all(valid) else 1)


def _report(name: str, run_check: Callable[[], list[str]], as_json: bool) -> bool:
    try:
        valid, notes = True, run_check()
    except BadInputError as error:
        valid, notes = False, [str(error)]
    if as_json:
        print_json({"name": name, "valid": valid, "notes": notes})
    else:
        out.print(printable(f"{name}: {'valid' if valid else 'NOT VALID'}"), style="bold" if valid else "bold red")
        out.print(printable("\n".join(f"  {note}" for note in notes)), soft_wrap=True)
    return valid


def _check_pack(reference: str, settings: Settings) -> list[str]:
    document, today = pack_named(reference, settings), dt.datetime.now(settings.time_zone).date()
    entries = list(sourced_entries(document))
    if (stored := _stored(document.pin)) and stored.model_dump() != document.model_dump():
        raise BadInputError(f"the stored {document.pin} {_UNCHANGED_VERSION}")
    grades = ", ".join(f"{count} {grade}" for grade, count in Counter(each.checked for each in entries).most_common())
    return [
        f"{document.pin} has {len(entries)} sourced entries: {grades}",
        *(f"{each}: {', '.join(each.entries)}" for each in expiries(document, today)),
        *(_accuracies(document.typed(ConductPack)) if document.kind == "conduct" else ()),
    ]


def _accuracies(pack: ConductPack) -> Iterator[str]:
    for behaviour in (each for each in pack.behaviours if each.shown_by):
        from tieout.extractor.describe import describer

        right, examples = describer(pack).behaviours.accuracy(behaviour)
        yield f"{behaviour.id}: {right} of {examples} examples told apart when held out ({right / examples:.0%})"


def _check_scenarios(settings: Settings) -> list[str]:
    scenarios, packs = load_scenarios(settings.knowledge_roots).values(), pack_folders(settings.knowledge_roots)
    for scenario in scenarios:
        if scenario.pack and scenario.pack not in packs:
            raise BadInputError(f"{scenario.id}: no pack is named '{scenario.pack}'")
        for fact in scenario.hidden_facts:
            if not set(heard := hear(fact.question).topics) & set(fact.topics):
                about = ", ".join(heard) or "no topic"
                raise BadInputError(
                    f"{scenario.id}: the question of {fact.id} is about {about}, so does not draw it out"
                )
    return [
        f"{len(scenarios)} scenarios, with {sum(len(each.hidden_facts) for each in scenarios)} hidden facts",
        *(f"{each.id} has no answer on: {', '.join(each.gaps)}" for each in scenarios if each.gaps),
    ]


def pack_named(reference: str, settings: Settings) -> PackDocument:
    roots, path = settings.knowledge_roots, Path(reference)
    if reference not in pack_folders(roots) and path.is_dir():
        return read_pack(path, roots)
    name, _, version = reference.partition("@")
    if version and (stored := _stored(reference)):
        return stored
    current = find_pack(name, roots)
    if version and version != current.version:
        raise BadInputError(f"{reference} is not stored in a running stack, and the folder holds {current.pin}")
    return current


def _stored(pin: str) -> PackDocument | None:
    """None too when no stack is running."""

    async def read(context: Context) -> PackDocument:
        return await context.packs.document(pin)

    try:
        return with_stack(read)
    except (BadInputError, UnavailableError):
        return None


@app.command()
def diff(before: str, after: str, as_json: JsonOption = False) -> None:
    """Compare two packs, each a name, a folder or a stored name@version."""
    settings = stack_settings()
    old, new = pack_named(before, settings), pack_named(after, settings)
    changed = list(changes(old.model_dump(mode="json"), new.model_dump(mode="json")))
    if as_json:
        for each in changed:
            print_json(each)
    else:
        print_changes(changed)
    if changed and old.pin == new.pin:
        remarks.print(printable(f"{after} {_UNCHANGED_VERSION}."))
        raise typer.Exit(1)


def print_changes(changed: Sequence[Change]) -> None:
    for each in changed:
        values = " -> ".join(to_json(value).decode() for value in (each.before, each.after) if value is not None)
        out.print(printable(f"{each.change} {each.path}: {values}"), soft_wrap=True)
    if not changed:
        out.print("Nothing changed.")
