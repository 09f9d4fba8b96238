"""Text survives each format or is named as a problem, and an operator's files are read as they were typed."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.reports import FILER, GOAML_SCHEMA, blocking, drafted, needs_fincen_schema, stationery, story, values
from tests.support.stories import stories
from tieout.domain.errors import BadInputError
from tieout.domain.reports.fincen import blocks
from tieout.domain.reports.stationery import read_stationery
from tieout_contracts.ledger import Customer
from tieout_contracts.reports import ReportFormat


def held_by(**record):
    sources = story("REPEAT")
    customer = Customer(id="C2", accounts=sources.case.accounts, **{"kind": "person"} | record)
    return replace(sources, holders=dict.fromkeys(customer.accounts, (customer,)))


def schema_problems(file):
    return [each for each in file.problems if each.message.startswith("The schema refuses")]


@needs_fincen_schema
@pytest.mark.parametrize("name", ["first", "second"])
def test_every_storys_draft_passes_fincens_schema(name):
    assert [key for key in stories(name) if schema_problems(drafted(story(key, name))[1])] == []


def test_accents_ampersands_and_line_breaks_survive():
    sources = held_by(name="Zürcher &\n<Käslin> AG", kind=None, address="Rue de l’Église 4\r\nGenève", country="CH")
    for format, name, street in (
        ("fincen", "RawEntityIndividualLastName", "RawStreetAddress1Text"),
        ("goaml", "name", "address"),
    ):
        _, file = drafted(sources, format)
        assert file.is_ready and "Zürcher & <Käslin> AG" in values(file, name)
        assert "Rue de l'Église 4, Genève" in values(file, street)
    assert "\nCompany name: Zürcher & <Käslin> AG\n" in drafted(sources, "uk")[1].content.decode()


def test_what_a_form_cannot_take_is_named_and_never_cut():
    _, file = drafted(held_by(name=f"{'A' * 36} Wu", occupation="x" * 51, address="1 Elm\x01St"))
    assert {(field.partition(": ")[2], kind) for field, kind in blocking(file)} == {
        ("first name", "too_long"),
        ("occupation", "too_long"),
    }
    assert not values(file, "RawIndividualFirstName") and not values(file, "OccupationBusinessText")
    assert any(each.field.endswith("street") and "U+0001" in each.message for each in file.problems)
    _, file = drafted(held_by(name="Ann Wu", occupation="Unknown"))
    assert file.is_ready and not values(file, "OccupationBusinessText")
    assert blocking(drafted(held_by(name="Réjean Wu"), "goaml")[1]) == {("t_person/first_name", "invalid")}
    assert blocking(drafted(held_by(name="Ana Muñoz Peña"))[1]) == {("Ana Muñoz Peña: name", "missing")}


def test_correcting_one_part_of_a_name_keeps_the_other():
    def named(name, **typed):
        return drafted(held_by(name=name), details={"customer:C2": typed})

    assert named("Ann Wu", last_name="Wu-Li")[0].subjects[0].name == "Ann Wu-Li"
    assert named("De Souza", last_name="De Souza")[0].subjects[0].name == "De Souza"
    assert not named("Ana Muñoz Peña", first_name="Anna")[1].is_ready
    assert named("Ana Muñoz Peña", first_name="Ana", last_name="Muñoz Peña")[1].is_ready


@pytest.mark.parametrize("format", ["fincen", "goaml", "uk"])
def test_a_narrative_that_is_too_long_blocks(format):
    _, file = drafted(replace(story("REPEAT"), narrative="Some words. " * 1500), format)
    assert blocking(file) == {("Narrative", "too_long")}
    assert format != "fincen" or b"THE REST DOES NOT FIT" in file.content


@settings(max_examples=30)
@given(st.lists(st.sampled_from(["a", "deposit", "9,500.00", "é"]), min_size=1, max_size=9), st.integers(1, 17_000))
def test_the_narratives_blocks_join_to_the_narrative(words, length):
    text = " ".join([*words, "of"] * 6000)[:length].strip()
    parts = list(blocks(text))
    assert "".join(parts) == text and len(parts) <= 5
    assert all(part == part.strip() and len(part) <= 4000 for part in parts)
    assert all(part[-1].isalpha() for part in parts[:-1])


anything = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=60)


@settings(max_examples=30)
@given(anything, anything, anything)
def test_any_record_gives_a_draft_that_passes_the_rules(name, address, occupation):
    sources = replace(held_by(name=name, address=address, occupation=occupation), narrative=f"Note {address}")
    assert "invalid" not in {kind for _, kind in blocking(drafted(sources)[1])}
    assert values(drafted(sources, "goaml")[1], "reason")


def test_goaml_takes_a_countrys_codes_and_what_a_person_adds(tmp_path):
    (tmp_path / "forms").mkdir()
    (tmp_path / "forms" / "goaml.yaml").write_text(
        "ascii_only: true\ngroups: {Ours: {007: Cash}}\nsuggested: {structuring: [007]}"
    )
    own = read_stationery(ReportFormat.GOAML, FILER, GOAML_SCHEMA, [tmp_path])
    _, file = drafted(held_by(name="Réjean Wu"), own)
    assert (values(file, "indicator"), blocking(file)) == (["007"], {("report_indicators/indicator", "invalid")})
    assert "Rejean" in values(file, "first_name") and any(
        "U+00E9 is written as 'e'" in x.message for x in file.problems
    )

    assert ("Søren Wu: first_name", "characters") in blocking(drafted(held_by(name="Søren Wu"), own)[1])

    elements = {"identification.type": "EX-PASSPORT", "identification.number": "X1"}
    added = {"details": {"customer:C2": {"elements": elements}}, "accounts": {"EXT-610": {"swift": "EXAMUS33"}}}
    _, file = drafted(story("STR-A"), "goaml", transaction_ids=["S1", "S8"], **added)
    assert file.is_ready and (values(file, "number"), values(file, "swift")) == (["X1", "X1"], ["EXAMUS33"])
    assert blocking(drafted(story("STR-A"), "goaml", accounts={"CHK-2001": {"a><b": "x"}})[1]) == {
        ("Account CHK-2001", "invalid")
    }
    assert blocking(drafted(story("STR-A"), stationery("goaml")._replace(schema=None))[1]) == {("Schema", "unchecked")}


def test_the_uks_reason_starts_with_its_codes_and_ends_with_the_action():
    assert blocking(drafted(story("UKCASH"), "uk", codes=["XXS99XX"])[1]) == {("Action", "missing")}
    _, file = drafted(story("UKCASH"), "uk", codes=["XXS99XX"], action="We ask to return the balance.")
    fields, _, reason = file.content.decode().partition("== Reason for suspicion ==\n")
    assert reason.startswith("XXS99XX\n\n") and reason.endswith("We ask to return the balance.\n")
    assert "Surname: Shaw\nForenames: Liam\nDate of birth: 01/01/1999\n" in fields and "Postcode: UNKNOWN" in fields


def test_a_filers_file_keeps_its_zeros_and_names_its_faults(tmp_path):
    def read(old, new):
        (tmp_path / "filer.yaml").write_text(FILER.read_text().replace(old, new))
        return read_stationery(ReportFormat.FINCEN, tmp_path / "filer.yaml")

    assert read("54-1234560", "012345670").filer.fincen.ein == "012345670"
    assert blocking(drafted(story("REPEAT"), read("city: Exampleton, ", ""))[1]) == {("Filer: city", "missing")}
    for old, new, words in (
        ("54-1234560", "54", "fincen.ein"),
        ("phone:", "fone:", "fone"),
        ("name: Ex", "name: [Ex", "line"),
    ):
        with pytest.raises(BadInputError, match=words):
            read(old, new)
