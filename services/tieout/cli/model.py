"""`tieout model`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tieout.cli.connect import with_stack
from tieout.cli.output import JsonOption, out, print_json, print_table, printable, remarks
from tieout.domain.errors import BadInputError
from tieout.runtime.service import Context
from tieout.store.cases import disposed

if TYPE_CHECKING:
    from tieout.scoring.model import Card, Performance, RiskModel
    from tieout.scoring.peers import Bank
    from tieout.scoring.store import ModelStore
    from tieout.scoring.training import Labels

app = typer.Typer()

_LARGEST_MODEL_BYTES = 20_000_000

LabelsFile = Annotated[
    Path | None, typer.Argument(metavar="[LABELLED_ALERTS]", help="Alerts with `suspicious`, as CSV or JSON Lines.")
]
DecisionsOption = Annotated[bool, typer.Option("--decisions", help="Take the labels from escalated and closed cases.")]
ModelName = Annotated[str | None, typer.Argument(help="The current model if left out.")]
ModelOption = Annotated[str | None, typer.Option("--model", help="The current model if left out.")]


@app.command()
def train(
    file: LabelsFile = None,
    decisions: DecisionsOption = False,
    make_current: Annotated[bool, typer.Option("--use/--no-use", help="Make it the current model.")] = True,
    as_json: JsonOption = False,
) -> None:
    """Train a risk model on the loaded ledger, print its card and make it current."""
    from tieout.scoring import training
    from tieout.scoring.model import FROM_DECISIONS

    async def work(context: Context) -> tuple[str, "Card"]:
        source = printable(file.name) if file else FROM_DECISIONS
        model = await training.train(*await _examples(context, file, decisions), source, report=remarks.print)
        name = await _store(context).add(model)
        await _store(context).validate(name, model.card.validation)
        if make_current:
            await _store(context).use(name)
        return name, model.card

    name, card = with_stack(work)
    _print_card(name, card, as_json)
    remarks.print(f"New cases are scored with {name}." if make_current else f"To adopt it: tieout model use {name}")


@app.command()
def evaluate(
    file: LabelsFile = None,
    decisions: DecisionsOption = False,
    name: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure a model on the loaded ledger. Alerts that it was trained on will flatter it."""
    from tieout.scoring import training

    async def work(context: Context) -> tuple[str, "Performance"]:
        found, model = await _load(context, name)
        return found, await training.evaluate(model, *await _examples(context, file, decisions))

    _print_measured(*with_stack(work), as_json)


@app.command()
def validate(
    file: LabelsFile = None, decisions: DecisionsOption = False, name: ModelOption = None, as_json: JsonOption = False
) -> None:
    """Measure a model that was not trained here on this bank's labels, so that it may recommend closing."""
    from tieout.scoring import training

    async def work(context: Context) -> tuple[str, "Performance"]:
        found, model = await _load(context, name)
        measured = await training.validate(model, *await _examples(context, file, decisions))
        await _store(context).validate(found, measured)
        return found, measured

    found, measured = with_stack(work)
    _print_measured(found, measured, as_json)
    remarks.print(f"No new case that it scores at {measured.threshold:.4g} or more is recommended for closing.")


@app.command("list")
def list_models(as_json: JsonOption = False) -> None:
    """Every model, with its validation figures."""
    listed = with_stack(lambda context: _store(context).all())
    if as_json:
        for name, model, stored_at, current, validated in listed:
            standing = {"current": current, "validated": validated, "stored_at": stored_at}
            print_json({"model": name, **standing, **model.card.model_dump()})
        return
    rows = (
        [
            f"{name} (current)" if current else name,
            f"{stored_at:%Y-%m-%d}" if stored_at else "shipped",
            model.card.trained_on,
            f"{model.card.validation.average_precision:.3f}",
            f"{model.card.validation.false_alarms_at_90_recall:.1%}",
            "yes" if validated else "no",
        ]
        for name, model, stored_at, current, validated in listed
    )
    print_table(["Model", "Stored", "Trained on", "Precision", "False alarms", "Validated here"], rows)


@app.command()
def use(name: Annotated[str, typer.Argument(help="From `tieout model list`, or `starter`.")]) -> None:
    """Score new cases with this model, on every replica. Stored cases keep their scores."""
    remarks.print(f"New cases are scored with {with_stack(lambda context: _store(context).use(name))}.")


@app.command()
def show(name: ModelName = None, as_json: JsonOption = False) -> None:
    """Print a model's card."""
    found, model = with_stack(lambda context: _load(context, name))
    _print_card(found, model.card, as_json)


@app.command("export")
def export_model(name: ModelName = None) -> None:
    """Print a whole model as JSON. It holds no account or transaction id."""
    print_json(with_stack(lambda context: _load(context, name))[1])


@app.command("import")
def import_model(file: Path) -> None:
    """Store an exported model and print its name. `tieout model use` adopts it."""
    from tieout.intake.files.source import Source, naming
    from tieout.scoring.model import parse_model

    with naming(file), Source(file).binary(_LARGEST_MODEL_BYTES) as stream:
        document = stream.read()
    model = parse_model(document)
    typer.echo(with_stack(lambda context: _store(context).add(model)))


def _store(context: Context) -> "ModelStore":
    from tieout.scoring.store import ModelStore

    return ModelStore(context.database)


async def _load(context: Context, name: str | None) -> tuple[str, "RiskModel"]:
    return await _store(context).load(name or await _store(context).current())


async def _examples(context: Context, file: Path | None, decisions: bool) -> tuple["Labels", "Bank"]:
    from tieout.intake.clock import placed
    from tieout.intake.files import read_labelled_alerts
    from tieout.scoring.reader import BankReader
    from tieout.scoring.training import labels_of

    if decisions == (file is not None):
        raise BadInputError("give either a file of labelled alerts or --decisions")
    if file:
        zone = await context.zone()
        alerts = read_labelled_alerts(file, zone)
        labels = labels_of((alert.account, *placed(alert, zone)[1:], alert.suspicious) for alert in alerts)
    else:
        labels = labels_of(await disposed(context.database))
    return labels, BankReader(context).at(await context.ledger.position())


def _print_card(name: str, card: "Card", as_json: bool) -> None:
    if as_json:
        print_json({"model": name, **card.model_dump()})
        return
    out.print(f"Model {name}")
    labels = f": {card.alerts:,} alerts, {card.suspicious:,} suspicious" if card.alerts else ""
    out.print(f"Trained on {printable(card.trained_on)}{labels}")
    if card.without_transactions:
        out.print(f"Passed over: {card.without_transactions:,} alerts with no transactions in the ledger")
    held_out = card.validation
    out.print(f"Validated on held-out accounts: {held_out.alerts:,} alerts, {held_out.suspicious:,} suspicious\n")
    _print_performance(held_out)


def _print_measured(name: str, measured: "Performance", as_json: bool) -> None:
    if as_json:
        print_json({"model": name, **measured.model_dump()})
    else:
        out.print(f"{name} on {measured.alerts:,} alerts, {measured.suspicious:,} of them suspicious\n")
        _print_performance(measured)


def _print_performance(measured: "Performance") -> None:
    figures = {
        "Average precision": f"{measured.average_precision:.3f}",
        "False alarms at 90% recall": f"{measured.false_alarms_at_90_recall:.2%}",
        "Score that gives 90% recall": f"{measured.threshold:.4f}",
        "Brier score": f"{measured.brier_score:.4f}",
        "Calibration error": f"{measured.calibration_error:.2%}",
    }
    print_table(["Measure", "Value"], figures.items())
    out.print()
    bands = (
        [f"{band.up_to:g}", f"{band.alerts:,}", f"{band.mean_score:.1%}", f"{band.suspicious_share:.1%}"]
        for band in measured.calibration
    )
    print_table(["Scores up to", "Alerts", "Mean score", "Were suspicious"], bands)
