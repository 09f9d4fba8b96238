"""The `tieout` command. Only the module of the command that was asked for is imported, so that it starts quickly."""

import sys
import traceback
from importlib import import_module

import typer

from tieout.domain.errors import BadInputError, UnavailableError
from tieout.runtime.compose import adopt_environment, under_compose

# Each command: where it is (a function or a typer.Typer, under tieout.cli) and its line in --help.
COMMANDS = {
    "demo": ("demo:demo", "Start the stack and run both pipelines on a sample."),
    "up": ("lifecycle:up", "Run Postgres, Redis and every service."),
    "down": ("lifecycle:down", "Stop the stack. Its data stays."),
    "status": ("status:status", "Show what is running and what is stuck."),
    "serve": ("serve:serve", "Run one service."),
    "migrate": ("migrate:migrate", "Bring the database to the current schema."),
    "ledger": ("ledger:app", "Load and check transactions."),
    "customers": ("customers:app", "Load and check customer records."),
    "alerts": ("alerts:app", "Submit alerts, or raise them from the ledger."),
    "cases": ("cases:app", "Read cases."),
    "evidence": ("evidence:app", "Attach files, record requests for information, and export a whole case."),
    "reports": ("reports:app", "Draft and check reports to a regulator."),
    "verify": ("verify:verify", "Check sentences from any writer against a ledger."),
    "notes": ("notes:app", "Check a whole narrative against a ledger."),
    "model": ("model:app", "Train, evaluate and choose risk models."),
    "backtest": ("backtest:backtest", "Try a changed pack or model on past decisions."),
    "audit": ("audit:app", "Run and grade adviser conversations."),
    "campaign": ("campaign:app", "Audit many scenarios, advisers and seeds at once."),
    "kb": ("kb:app", "Check and compare knowledge-base packs."),
    "keys": ("keys:app", "Create and revoke API keys."),
    "users": ("users:app", "Manage the people who sign in."),
    "trail": ("trail:app", "Check that the stored record is unaltered."),
    "retention": ("retention:app", "Keep legal holds, purge what is past its time, export a customer."),
    "webhooks": ("webhooks:app", "Make a signing secret, or send failed events again."),
    "dead-letters": ("dead_letters:app", "Inspect and retry entries that could not be handled."),
}


def build_app(wanted: str) -> typer.Typer:
    app = typer.Typer(
        help="Models describe, code decides, a person has the last word.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for name, (place, summary) in COMMANDS.items():
        module, attribute = place.split(":")
        command = getattr(import_module(f"tieout.cli.{module}"), attribute) if name == wanted else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary, no_args_is_help=True)
        else:
            app.command(name, short_help=summary)(command)
    return app


def main() -> None:
    if under_compose():
        adopt_environment()
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else "")(prog_name="tieout")
    except BadInputError as error:
        _fail(str(error), 2)
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        _fail(f"{error.filename}: {error.strerror}", 2)
    except UnavailableError as error:
        _fail(str(error), 3)
    except Exception:
        traceback.print_exc()
        _fail("this is a fault in Tieout; please report the lines above", 3)


def _fail(message: str, status: int) -> None:
    typer.echo(f"tieout: {message}", err=True)
    sys.exit(status)
