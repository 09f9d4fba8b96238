"""What a report says, held against figures worked out here."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.indicators import cash_in, row, stopped
from tests.support.reports import blocking, case_on, drafted, story, values
from tests.support.stories import stories
from tieout.domain.reports.names import read_address, read_name
from tieout.results.casework.findings import AnalystFinding
from tieout.results.casework.note import Note
from tieout.results.report_sources import narrative_of
from tieout_contracts.ledger import Customer
from tieout_contracts.notes import NoteSentence

DEPOSITS = [cash_in(0, "9500.00"), cash_in(24, "9400.10"), cash_in(48, "9600.15")]
EURO = {"currency": "EUR", "rate": "1.0825", "source": "ECB reference rate"}
RATES = [EURO, *({"currency": code, "rate": "0.5", "source": "Treasury"} for code in ("GBP", "MXN"))]


@pytest.mark.parametrize("format", ["fincen", "goaml", "uk"])
def test_with_no_choices_a_story_lacks_at_most_a_rate_or_a_strangers_kind(format):
    for alert_id in stories():
        report, file = drafted(story(alert_id), format)
        strangers = [each for each in report.subjects if each.name and not each.customer_id]
        may_lack = {f"Rate for {each['currency']}" for each in RATES} | {f"{each.name}: name" for each in strangers}
        assert {field for field, _ in blocking(file)} <= may_lack, alert_id
        assert b"DRAFT - NOT APPROVED" in file.content and file.name.startswith("DRAFT-")
        _, file = drafted(
            story(alert_id),
            format,
            draft=False,
            rates=RATES,
            details={each.key: {"kind": "person"} for each in strangers},
        )
        assert file.is_ready and b"DRAFT" not in file.content, alert_id


def test_structuring_over_two_accounts_counts_the_cash_once():
    ids = [f"S{number}" for number in range(1, 9)]
    report, file = drafted(story("STR-A"), transaction_ids=ids)
    assert values(file, "TotalSuspiciousAmountText") == ["49500"]
    assert values(file, "AccountNumberText") == ["CHK-2001", "SAV-2002"]
    assert values(file, "SuspiciousActivityFromDateText") + values(file, "SuspiciousActivityToDateText") == [
        "20260302",
        "20260320",
    ]
    assert values(file, "ActivityPartyTypeCode").count("46") == 3 and "114" in values(
        file, "SuspiciousActivitySubtypeID"
    )
    assert "6 credits totalling 49,500.00 USD, 1 debit of 48,500.00 USD and 1 own-account transfer" in report.summary
    amounts = [drafted(story("STR-A"), transaction_ids=ids, counted=x)[0].amount for x in ("debits", "both")]
    assert amounts == [48_500, 98_000]
    assert drafted(story("STR-A"), transaction_ids=["S7"])[0].amount == 24_000


def test_wages_and_shopping_are_not_suggested():
    for alert_id in ("MULE", "STR-A"):
        assert not [key for key in drafted(story(alert_id))[0].choices.transaction_ids if key.startswith("TX")]


def test_a_victim_is_no_subject():
    report, file = drafted(story("ELDER"))
    assert values(file, "RawEntityIndividualLastName") == ["Brandt"] and "921" in values(
        file, "SuspiciousActivitySubtypeID"
    )
    assert "Edith Marsh, is not a subject" in report.summary and not values(file, "CustomerIndicator")


def test_attempts_count_and_reversals_do_not():
    report, _ = drafted(story("BLOCKED"))
    assert (report.amount, "1 attempted debit of 25,000.00 USD" in report.summary) == (25_000, True)
    report, file = drafted(story("MULE"), "goaml", transaction_ids=["M8", "M9"], counted="both", codes=["EX-FLOW"])
    assert (report.amount, values(file, "comments")) == (9400, ["Later reversed.", "Reverses an earlier transaction."])


def test_another_currency_waits_for_a_persons_rate():
    ids = ["G1", "G2", "G5"]
    report, file = drafted(story("RING-1"), transaction_ids=ids)
    assert (report.amount, values(file, "AmountUnknownIndicator"), blocking(file)) == (
        None,
        ["Y"],
        {("Rate for EUR", "missing")},
    )
    other_day = EURO | {"rate": "9", "day": "2026-03-04"}
    assert drafted(story("RING-1"), transaction_ids=ids, rates=[other_day])[0].amount is None
    report, file = drafted(story("RING-1"), transaction_ids=ids, rates=[other_day, EURO])
    assert values(file, "TotalSuspiciousAmountText") == [str(194_850 + 60_000)]
    assert "converted at 1.0825 USD for 1 EUR (ECB reference rate)" in report.summary
    assert ("Rate for EUR", "invalid") in blocking(drafted(story("RING-1"), rates=[EURO, EURO | {"rate": "1.1"}])[1])


amounts = st.decimals("0.01", "999999999.99", places=2)


@settings(max_examples=25)
@given(
    st.lists(st.tuples(amounts, st.sampled_from(["USD", "EUR"])), min_size=1, max_size=6),
    st.decimals("0.0001", "999", places=4),
)
def test_the_amount_is_the_rows_sum_rounded_up(paid, rate):
    rows = [row(hour, "X", "CHK-2001", *each) for hour, each in enumerate(paid)]
    sources = replace(story("STR-A"), rows={each.id: each for each in rows})
    choices = {"transaction_ids": list(sources.rows), "rates": [EURO | {"rate": rate}]}
    cents = sum(
        int(Fraction(amount) * (Fraction(rate) if code == "EUR" else 1) * 100 + Fraction(1, 2)) for amount, code in paid
    )
    assert values(drafted(sources, **choices)[1], "TotalSuspiciousAmountText") == [str(ceil(Fraction(cents, 100)))]
    assert sum(map(Decimal, values(drafted(sources, "goaml", **choices)[1], "amount_local"))) * 100 == cents


def test_a_continuing_report_names_the_earlier_one():
    assert blocking(drafted(story("REPEAT"), kind="continuing")[1]) == {
        ("Prior report", "missing"),
        ("Cumulative amount", "missing"),
    }
    earlier = {"prior_reference": "31000012345678", "prior_amount": "49500"}
    _, file = drafted(story("REPEAT"), kind="continuing", **earlier)
    assert file.is_ready and values(file, "EFilingPriorDocumentNumber") == ["31000012345678"]
    assert values(file, "CumulativeTotalViolationAmountText") == [str(49_500 + 28_100)]
    _, file = drafted(story("REPEAT"), kind="amendment", **earlier)
    assert (
        values(file, "ContinuingActivityReportIndicator") == values(file, "CorrectsAmendsPriorReportIndicator") == ["Y"]
    )
    assert "Amendment" in {each.field for each in file.problems}
    assert blocking(drafted(story("REPEAT"), **earlier)[1]) == {("Prior report", "invalid")}


def test_with_no_record_the_subject_is_flagged_unknown_until_a_person_says():
    sources = case_on(DEPOSITS)
    _, file = drafted(sources)
    assert values(file, "EntityLastNameUnknownIndicator") == values(file, "BirthDateUnknownIndicator") == ["Y"]
    assert (values(file, "AccountNumberText"), values(file, "TotalSuspiciousAmountText")) == (["A"], ["28501"])
    assert "The holder of account A: name" in {each.field for each in file.problems}
    known = {"first_name": "Zoë", "last_name": "de la Cruz", "date_of_birth": "1980-02-29", "phone": "(703) 555-0100"}
    known |= {"tax_id": "078-05-1120", "tax_id_kind": "ssn", "email": "zoe@example.org", "country": "us", "state": "va"}
    known |= {"document_number": "X123", "document_kind": "passport", "document_country": "MX"}
    _, file = drafted(sources, details={"account:A": known})
    assert file.is_ready and {"078051120", "X123"} <= set(values(file, "PartyIdentificationNumberText"))
    assert values(file, "IndividualBirthDateText") == ["19800229"] and not values(file, "TINUnknownIndicator")


@pytest.mark.parametrize(
    ("record", "typed", "parts"),
    [
        ({"name": "Larch Laundry"}, {}, None),
        ({"name": "Larch Laundry"}, {"kind": "business"}, ["Larch Laundry"]),
        (
            {"name": "Larch Laundry"},
            {"kind": "business", "first_name": "Larch", "last_name": "Larch Laundry"},
            ["Larch Laundry"],
        ),
        ({"name": "Ivan\nPetrov"}, {"kind": "person"}, ["Ivan", "Petrov"]),
        ({"name": "Anna Sa", "date_of_birth": "1980-01-01"}, {}, ["Anna", "Sa"]),
        ({"name": "Luis Mena Paz", "kind": "person"}, {}, None),
        ({"name": "Luis Mena Paz"}, {"first_name": "Luis"}, ["Luis", "Mena Paz"]),
        ({"name": "Luis Mena Paz"}, {"first_name": "Luis", "last_name": "Luis Mena Paz"}, ["Luis", "Mena Paz"]),
        ({"name": "Mary Ann Lee"}, {"first_name": "Mary", "middle_name": "Ann"}, ["Mary", "Ann", "Lee"]),
    ],
)
def test_a_subjects_kind_is_never_guessed_and_no_name_stands_twice(record, typed, parts):
    sources = replace(story("STR-A"), holders={"CHK-2001": [Customer(id="C", accounts=["CHK-2001"], **record)]})
    report, file = drafted(sources, details={"customer:C": typed})
    if parts is None:
        assert blocking(file) == {(f"{record['name']}: name", "missing")}
        return
    tags = ("RawIndividualFirstName", "RawIndividualMiddleName", "RawEntityIndividualLastName")
    assert file.is_ready and [text for tag in tags for text in values(file, tag)] == parts
    assert report.summary.startswith(f"The subject of this report is {' '.join(parts)}.")


def test_the_totals_are_told_once():
    sources = story("STR-A")
    assert "totalling" not in drafted(sources)[0].summary and "49,500.00" in sources.narrative.split(". ")[0]
    assert "2 credits totalling" in drafted(sources, transaction_ids=["S1", "S2"])[0].summary


def test_an_amount_that_counts_attempts_says_so():
    rows = [stopped(0, "A", "X", 38_400), stopped(24, "A", "Y", 38_400), row(48, "A", "Z", 38_400)]
    report, _ = drafted(case_on(rows), transaction_ids=[each.id for each in rows])
    assert "for the debits, attempts included, is 115,200.00 USD" in report.summary
    assert any("tried again counts each time" in each.message for each in report.problems)


@pytest.mark.parametrize(
    ("matched", "codes"),
    [(["under_limit", "cash_burst"], {"114", "821"}), (["under_limit", "blocked_attempt"], {"1999"})],
)
def test_other_is_suggested_once_and_only_where_no_code_says_it(matched, codes):
    sources = case_on(DEPOSITS)
    matches = [sources.case.indicators[0].model_copy(update={"id": each}) for each in matched]
    report, _ = drafted(replace(sources, case=sources.case.model_copy(update={"indicators": matches})))
    assert set(report.choices.codes) == codes


def test_a_joint_holder_is_a_subject_only_by_choice():
    sources = case_on(
        DEPOSITS, *(Customer(id=name, name=f"{name} Ray", kind="person", accounts=["A"]) for name in ("Ann", "Bo"))
    )
    _, file = drafted(sources)
    assert values(file, "RawIndividualFirstName") == ["Ann"] and any(
        "Bo Ray (joint holder)" in x.message for x in file.problems
    )
    assert values(drafted(sources, "goaml")[1], "first_name")[1:3] == ["Ann", "Bo"]
    added = {
        "subjects": ["customer:Ann", "customer:Bo", "courier"],
        "details": {"courier": {"last_name": "Vance", "kind": "person"}},
    }
    _, file = drafted(sources, **added)
    assert file.is_ready and b'PartyCount="3"' in file.content and values(file, "AccountNumberText") == ["A", "A"]
    assert any("what part Vance played" in each.message for each in file.problems)


def test_a_case_with_nothing_in_it_still_gives_a_well_formed_draft():
    _, file = drafted(case_on([stopped(-9000, "B", "C", 1)]), subjects=[])
    assert blocking(file) == {(field, "missing") for field in ("Transactions", "Codes", "Subjects", "Narrative")}


def test_choices_that_do_not_fit_the_case_are_named():
    _, file = drafted(
        story("STR-A"), transaction_ids=["S1", "M1", "nothing"], codes=["114", "0", "9999"], subjects=["x"]
    )
    assert blocking(file) == {
        ("Transactions", "invalid"),
        ("Codes", "invalid"),
        ("Other activity", "missing"),
        ("Subjects", "invalid"),
    }


def test_the_narrative_must_tell_of_the_chosen_rows():
    sources = story("STR-A")
    assert blocking(drafted(replace(sources, sentences=[]))[1]) == {("Narrative", "disagrees")}
    report, _ = drafted(sources, transaction_ids=["S1", "S2"])
    assert any("which the report leaves out" in each.message for each in report.problems)


def test_findings_are_told_and_one_that_is_contradicted_blocks():
    def finding(kind, text, status):
        sentences = [NoteSentence(start=0, end=len(text), status=status)]
        return AnalystFinding(
            id=1, author="ana", at="2026-04-01T00:00:00Z", text=text, kind=kind, alert_id="x", sentences=sentences
        )

    sources = story("STR-A")
    findings = [
        finding("action", "The accounts were closed.", "unchecked"),
        finding("suspicion", "He made 9 deposits.", "contradicted"),
    ]
    text, sentences = narrative_of(Note(sources.case, []), findings)
    _, file = drafted(replace(sources, narrative=text, sentences=sentences))
    told = "".join(values(file, "ActivityNarrativeText"))
    assert told.endswith("Grounds for suspicion: He made 9 deposits. Action: The accounts were closed.")
    assert [x.message for x in file.problems if x.blocks] == [
        "The ledger contradicts this sentence: He made 9 deposits."
    ]


def test_more_rows_than_a_form_lists_are_totalled_or_refused():
    rows = [row(number / 10, f"P{number}", "CHK-2001", "10.01") for number in range(1500)]
    sources = replace(story("STR-A"), rows=story("STR-A").rows | {each.id: each for each in rows})
    report, file = drafted(sources, whole_window=True)
    assert file.is_ready and (report.amount, report.transactions) == (54_700 + 15_015, ())
    assert ("Transactions", "too_long") in blocking(drafted(sources, "goaml", whole_window=True)[1])
    assert b"1,507 credits totalling 69,715.00 USD" in drafted(sources, "uk", whole_window=True)[1].content


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Dr. Anne Wu", ("person", "Anne", "", "Wu")),
        ("Larch Laundry", (None, "Larch", "", "Laundry")),
        ("John A. Smith", (None, "John", "A.", "Smith")),
        ("de la Cruz, María José", (None, "María", "José", "de la Cruz")),
        ("Íñigo Muñoz Peñalver", (None, "", "", "Íñigo Muñoz Peñalver")),
        ("John Smith, Jr.", (None, "", "", "John Smith, Jr.")),
        ("Maasveld Advies B.V.", ("business", "", "", "Maasveld Advies B.V.")),
        ("Smith &\nSons", ("business", "", "", "Smith & Sons")),
    ],
)
def test_a_name_is_split_only_where_there_is_one_way(name, parts):
    read = read_name(name, None)
    assert (read.kind, read.first_name, read.middle_name, read.last_name) == parts


@pytest.mark.parametrize(
    ("text", "country", "parts"),
    [
        ("9 Bay Rd, Apt 2\r\nSt. Louis, MO 63101-1234", "US", ("9 Bay Rd, Apt 2", "St. Louis", "MO", "63101-1234")),
        ("882 Larkspur Dr, Dayton OH", "US", ("882 Larkspur Dr", "Dayton", "OH", "")),
        ("1 Elm St, Dayton, US", "US", ("1 Elm St, Dayton, US", "", "", "")),
        ("77 Quinpool Rd, Halifax NS B3L 1A2", "CA", ("77 Quinpool Rd", "Halifax", "NS", "B3L 1A2")),
        ("3 Banksia Ct, Ballarat VIC", "AU", ("3 Banksia Ct", "Ballarat", "VIC", "")),
        ("4 Mill Lane, Leeds LS1 4AP", "GB", ("4 Mill Lane", "Leeds", "", "LS1 4AP")),
        ("Suite 400 12 Court St", "US", ("Suite 400 12 Court St", "", "", "")),
    ],
)
def test_an_address_is_split_only_in_its_countrys_layout(text, country, parts):
    read = read_address(text, country)
    assert (read.street, read.city, read.state, read.postcode) == parts
