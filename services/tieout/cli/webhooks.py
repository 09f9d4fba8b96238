"""`tieout webhooks`."""

import base64
import secrets

import typer

from tieout.cli.connect import with_stack
from tieout.cli.output import remarks
from tieout.domain.plurals import counted
from tieout.runtime.service import Context
from tieout.store import outbox

app = typer.Typer()


@app.command()
def secret() -> None:
    """Print a new secret, for TIEOUT_WEBHOOK_SECRET and for the receiver."""
    typer.echo(f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}")


@app.command()
def retry() -> None:
    """Send every event that has failed again now, including those that were given up."""
    remarks.print(f"{counted(with_stack(_retry), 'event')} will be sent again.")


async def _retry(context: Context) -> int:
    async with context.database.connection() as connection:
        return await outbox.retry_now(connection)
