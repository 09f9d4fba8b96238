"""Says in plain words why a field was refused. It never repeats the value, which may be ledger text."""

from collections.abc import Mapping
from typing import Any

_EMPTY = "cannot be left empty"
# By the start of the validator's name for the fault.
_REASONS = {
    "missing": _EMPTY,
    "string_too_short": _EMPTY,
    "string_too_long": "can have at most {max_length:,} characters",
    "string_pattern": "has a character that cannot be stored",
    "string_": "must be text",
    "too_short": "choose at least {min_length:,}",
    "too_long": "choose at most {max_length:,}",
    "greater_than_equal": "must be {ge} or more",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be {le} or less",
    "less_than": "must be less than {lt}",
    "int_": "must be a whole number",
    "float_": "must be a number",
    "decimal_": "must be a number, such as 1.27",
    "finite_number": "must be a number",
    "bool_": "must be true or false",
    "date_": "must be a date, such as 2026-03-31",
    "enum": "must be {expected}",
    "literal_error": "must be {expected}",
    "union_tag_invalid": "{discriminator} must be one of {expected_tags}",
    "union_tag_not_found": "{discriminator} is missing",
    "list_": "must be a list",
    "tuple_": "must be a list",
    "dict_": "must be an object",
    "model_": "must be an object",
    "json_": "is not valid JSON",
    "extra_forbidden": "is not a known field",
    "value_error": "{error}",
}


def reason_for(fault: Mapping[str, Any]) -> str:
    words = next((words for start, words in _REASONS.items() if fault["type"].startswith(start)), "is not valid")
    return words.format_map({"error": fault["msg"], **fault.get("ctx", {})})  # the contracts word their own


def for_a_person(fault: Mapping[str, Any]) -> str:
    """Names the field as its label does, without the path to it."""
    names = [part.replace("_", " ") for part in fault["loc"] if isinstance(part, str) and part.isidentifier()]
    return ": ".join([*names[-1:], reason_for(fault)])
