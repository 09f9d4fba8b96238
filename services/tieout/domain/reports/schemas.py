"""Validates a file against the operator's copy of a regulator's schema. Nothing is fetched, and no entity is read."""

import re
import warnings
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

from tieout.domain.errors import BadInputError
from tieout.domain.reports.problems import Problems
from tieout_contracts.reports import Problem, ProblemKind, ReportFormat

if TYPE_CHECKING:
    from xmlschema import XMLSchemaBase, XMLSchemaValidationError

_MOST_ERRORS = 200
_LONGEST_REASON = 300
_NAMESPACE_OR_PLACE = re.compile(r"\{[^{}]*/[^{}]*\}|\bfc2:|\[\d+\]")


def check_schema(root: Element, format: ReportFormat, schema: Path | None) -> tuple[Problem, ...]:
    problems = Problems()
    if schema is None:
        # FinCEN's rules are also checked in code. Only a country's schema knows its goAML.
        note = problems.mention if format is ReportFormat.FINCEN else problems.block
        note("Schema", ProblemKind.UNCHECKED, f"Not validated: name your copy in TIEOUT_{format.upper()}_SCHEMA.")
        return problems.found
    if not schema.is_file():
        raise BadInputError(f"TIEOUT_{format.upper()}_SCHEMA: there is no file {schema}")
    for error in islice(_load(schema.resolve(), schema.stat().st_mtime_ns).iter_errors(root), _MOST_ERRORS):
        field = "/".join(_NAMESPACE_OR_PLACE.sub("", error.path or root.tag).strip("/").split("/")[-2:])
        problems.block(field, ProblemKind.INVALID, f"The schema refuses it: {_reason(error)}")
    return problems.found


def _reason(error: "XMLSchemaValidationError") -> str:
    value = error.elem.text if isinstance(error.elem, Element) and len(error.elem) == 0 else None
    reason = f"{f'{value[:60]!r}: ' if value else ''}{_NAMESPACE_OR_PLACE.sub('', error.reason or error.message)}"
    return reason if len(reason) <= _LONGEST_REASON else f"{reason[:_LONGEST_REASON]}..."


@lru_cache(maxsize=4)
def _load(path: Path, _changed_at: int) -> "XMLSchemaBase":
    import xmlschema  # here, because it takes a third of a second

    def beside(address: str) -> str:
        """Regulators' schemas name their parts by web address."""
        parts = urlsplit(address)
        return (path.parent / Path(parts.path).name).as_uri() if parts.scheme in ("http", "https") else address

    try:
        resource = xmlschema.XMLResource(str(path), allow="local", defuse="always")
        # goAML's own validator takes ^ and $ as anchors. The standard takes them as characters, and refuses every name.
        for pattern in resource.root.iter("{http://www.w3.org/2001/XMLSchema}pattern"):
            pattern.set("value", re.sub(r"^\^(.*?)(?<!\\)\$$", r"\1", pattern.get("value", "")))
        with warnings.catch_warnings(action="ignore"):
            return xmlschema.XMLSchema11(resource, allow="local", defuse="always", uri_mapper=beside)
    except (xmlschema.XMLSchemaException, SyntaxError, OSError) as error:
        raise BadInputError(f"{path}: not a schema that can be used: {str(error).splitlines()[0]}") from None
