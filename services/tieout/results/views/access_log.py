"""Changes of access, as the log tells them."""

from tieout.domain.access import RANKS
from tieout.results.views.words import DEEDS
from tieout.store.actions import Action

_METHODS = {"sso": "single sign-on", "emergency": "emergency link"}


def told(action: Action) -> str:
    """What follows the actor's name. The log has a column for whose access it was."""
    detail = action.detail
    keys = ", ".join(map(str, detail.get("keys", [])))
    match action.action:
        case "change_user":
            return " and ".join(_changes(action)) or DEEDS["change_user"]
        case "add_user":
            return f"added the user as {detail['role']}"
        case "create_key":
            return f"created key {detail['key']} as {detail['role']}"
        case "lower_key":
            return f"lowered key {keys} to {detail['role']}"
        case "revoke_key":
            return f"revoked key {keys}"
        case "sign_in":
            return f"signed in by {_METHODS.get(detail['by'], detail['by'])} from {detail['from']}"
        case "fail_sign_in":
            return f"failed to sign in from {detail['from']}"
    return DEEDS.get(action.action, action.action)


def _changes(action: Action) -> list[str]:
    role, former, disabled = map(action.detail.get, ("role", "former_role", "disabled"))
    changes = []
    if role and former:
        way = "promoted" if RANKS.index(role) > RANKS.index(former) else "demoted"
        changes.append(f"{way} the user from {former} to {role}")
    elif role:  # older entries do not hold the former role
        changes.append(f"gave the user the role {role}")
    if disabled is not None:
        changes.append("disabled the user" if disabled else "enabled the user")
    return changes
