"""All that a report needs and that is the same for every case."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tieout.domain.errors import BadInputError
from tieout.domain.reports.filer import Filer, read_filer
from tieout.domain.reports.forms import Form, load_form
from tieout_contracts.reports import ReportFormat


class Stationery(NamedTuple):
    format: ReportFormat
    form: Form
    filer: Filer
    schema: Path | None  # the operator's copy of the regulator's


def read_stationery(
    format: ReportFormat, filer: Path, schema: Path | None = None, operator_roots: Iterable[Path] = ()
) -> Stationery:
    described = read_filer(filer)
    if format not in described.formats:
        raise BadInputError(f"{filer}: it has no section '{format}', which that format needs")
    return Stationery(format, load_form(format, operator_roots), described, schema)
