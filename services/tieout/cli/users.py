"""`tieout users`."""

import sys
from typing import Annotated

import typer

from tieout.application import users
from tieout.cli.connect import stack_settings, with_stack
from tieout.cli.output import JsonOption, print_json, print_table, remarks
from tieout.cli.stack.state import StackState
from tieout.domain.access import UserRole, known_name
from tieout.store import access as store

app = typer.Typer()


@app.command()
def add(name: str, role: Annotated[UserRole, typer.Option()]) -> None:
    """Add a user, and print a link that signs them in once, to choose a password."""
    users.require_passwords(stack_settings())
    _print_link(with_stack(lambda context: users.invite(context.database, name, role)))


@app.command()
def link(name: str) -> None:
    """Print a new one-time sign-in link, for someone who has lost their password."""
    users.require_passwords(stack_settings())
    _print_link(with_stack(lambda context: users.sign_in_link(context.database, name)))


@app.command()
def emergency(
    name: str,
    role: Annotated[UserRole, typer.Option()],
    reason: Annotated[str, typer.Option(help="It goes on the record.")],
) -> None:
    """Print a link that works once, within 15 minutes, even when passwords are off and single sign-on is down."""
    _print_link(with_stack(lambda context: users.emergency_link(context.database, name, role, reason)))


@app.command()
def password(name: str) -> None:
    """Set a password, from a prompt or from the first line of standard input."""
    users.require_passwords(stack_settings())
    if sys.stdin.isatty():
        chosen = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        chosen = sys.stdin.readline().rstrip("\r\n")
    with_stack(lambda context: users.set_password(context.database, name, chosen))


@app.command()
def role(name: str, role: UserRole) -> None:
    """Change a user's role. Any key in their name that has a higher one is lowered to it."""
    _tell(with_stack(lambda context: users.change_user(context.database, name, role=role)))


@app.command()
def disable(
    name: str, yes: Annotated[bool, typer.Option("--yes", help="At a terminal, revoke keys without asking.")] = False
) -> None:
    """End a user's sessions, revoke their keys, and refuse their sign-in. What they did stays on record."""
    if sys.stdin.isatty() and not yes:
        keys = with_stack(lambda context: store.list_keys(context.database))
        if live := [f"{key.id} ({key.role})" for key in keys if key.name == known_name(name) and not key.revoked_at]:
            typer.confirm(f"This revokes key {', '.join(live)} for good. Go on?", abort=True, err=True)
    _tell(with_stack(lambda context: users.change_user(context.database, name, disabled=True)))


@app.command()
def enable(name: str) -> None:
    """Let a disabled user sign in again."""
    with_stack(lambda context: users.change_user(context.database, name, disabled=False))


@app.command("list")
def list_users(as_json: JsonOption = False) -> None:
    """Every user's name, role and state."""
    everyone = with_stack(lambda context: store.list_users(context.database))
    if as_json:
        for user in everyone:
            print_json(user)
    else:
        print_table(["Name", "Role", "State"], ([user.name, user.role, user.state] for user in everyone))


def _tell(changed: users.KeysChanged) -> None:
    if any(changed):
        remarks.print(str(changed))


def _print_link(path: str) -> None:
    settings = stack_settings()
    state = StackState.running(settings.home)
    address = settings.public_url or (state.url_of("results") if state else None)
    if address is None:
        remarks.print("Put the address of the results service in front of this path.")
    typer.echo(f"{address or ''}{path}")
