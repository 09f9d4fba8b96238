"""The filer's file, as people type it."""

import pytest

from tests.support.reports import FILER, blocking, drafted, stationery, story
from tieout.domain.errors import BadInputError
from tieout.domain.reports.filer import read_filer


@pytest.fixture
def typed(tmp_path):
    def read(old, new):
        assert old in FILER.read_text()
        (path := tmp_path / "filer.yaml").write_text(FILER.read_text().replace(old, new, 1))
        return read_filer(path)

    return read


@pytest.mark.parametrize(
    "change",
    [
        ("country: US", "country: USA"),
        ("country: US", "Country: united states"),
        ("postcode", "ZIP code"),
        ("contact_office", "Contact office"),
        ("ein:", "EIN:"),
    ],
)
def test_another_spelling_gives_the_same_filer(typed, change):
    assert typed(*change) == read_filer(FILER)


def test_a_section_that_is_left_empty_is_left_out(typed):
    assert typed("  nominated_officer: Example Officer", "").formats == ["fincen", "goaml"]


def test_the_example_street_takes_a_comma_and_a_hash(typed):
    assert typed("1 Example Street", "1 Elm St, Suite #2").address.street == "1 Elm St, Suite #2"


@pytest.mark.parametrize(
    ("change", "cause"),
    [(("country: US", "country: QQ"), "two-letter code"), (("address: {", "address: 1 Elm St # {"), "give its parts")],
)
def test_what_cannot_be_read_is_named(typed, change, cause):
    with pytest.raises(BadInputError, match=cause):
        typed(*change)


@pytest.mark.parametrize(
    ("change", "field"),
    [(("VA", "Virginia"), "state"), (("22113", "2211"), "postcode"), (("54-1234560", "00-0000000"), "ein")],
)
def test_what_fincen_would_refuse_blocks_once(typed, change, field):
    _, file = drafted(story("STR-A"), stationery("fincen")._replace(filer=typed(*change)))
    assert blocking(file) == {(f"Filer: {field}", "invalid")}
