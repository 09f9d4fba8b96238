"""FinCEN's schema takes most of these faults, so the rules in code must refuse every one by themselves."""

import re
from functools import cache

import pytest

from tests.support.reports import FINCEN_SCHEMA, drafted, needs_fincen_schema, stationery, story
from tieout.domain.errors import BadInputError
from tieout.domain.reports.rendering import check_file
from tieout_contracts.reports import ReportFormat


def text_of(tag, new):
    return rf"(?<=<fc2:{tag}>)[^<]*", new


FOURTEEN = {
    "a 4,001-character block": (*text_of("ActivityNarrativeText", "x" * 4001), "Narrative"),
    "a repeated SeqNum": ('SeqNum="2"', 'SeqNum="1"', "SeqNum"),
    "an unknown subtype": (*text_of("SuspiciousActivitySubtypeID", "115"), "Codes"),
    "a name's trailing space": (*text_of("RawIndividualFirstName", "Marco "), "RawIndividualFirstName"),
    "a wrong TotalAmount": ('TotalAmount="[0-9]+"', 'TotalAmount="7"', "TotalAmount"),
    "a wrong PartyCount": ('PartyCount="1"', 'PartyCount="6"', "PartyCount"),
    "dollars and cents": (*text_of("TotalSuspiciousAmountText", "$28,500.25"), "TotalSuspiciousAmountText"),
    "a subtype under the wrong type": (*text_of("SuspiciousActivityTypeID", "3"), "Codes"),
    "31 February": (*text_of("SuspiciousActivityFromDateText", "20260231"), "SuspiciousActivityFromDateText"),
    "no subject": ("TypeCode>33<", "TypeCode>34<", "Subject"),
    "an empty narrative": (*text_of("ActivityNarrativeText", ""), "Narrative"),
    "line breaks in the narrative": (*text_of("ActivityNarrativeText", "One.\nTwo."), "Narrative"),
    "a continuing report with no prior id": (
        "InitialReport(.*)InitialReport",
        r"ContinuingActivityReport\1ContinuingActivityReport",
        "Prior report",
    ),
    "no fc2 prefix": (r"(?s).*", lambda whole: whole[0].replace("fc2:", "").replace(":fc2", ""), "Prefix"),
}
OTHERS = {
    "a filler word": (*text_of("RawCityText", "See Narrative"), "RawCityText"),
    "an end before the start": (*text_of("SuspiciousActivityToDateText", "20250101"), "Dates"),
    "a repeated subtype": ("SubtypeID>812<", "SubtypeID>805<", "Codes"),
    "other, undescribed": ("SubtypeID>114<", "SubtypeID>1999<", "Other activity"),
    "an entity": ("<fc2:EFiling", '<!DOCTYPE x [<!ENTITY a "b">]><fc2:EFiling', "File"),
    "endless nesting": ("SARX", "<a>" * 5000 + "</a>" * 5000, "File"),
    "half a file": ("(?s)</fc2:Activity>.*", "", "File"),
}


@cache
def sound():
    return drafted(story("STR-A"), draft=False)[1].content.decode()


def refused(text, schema=None):
    problems = check_file(text.encode(), ReportFormat.FINCEN, stationery("fincen").form, schema)
    return {each.field for each in problems if each.blocks}


@pytest.mark.parametrize("fault", [*FOURTEEN, *OTHERS])
def test_a_fault_is_refused_and_named(fault):
    pattern, new, field = (FOURTEEN | OTHERS)[fault]
    assert field in refused(re.sub(pattern, new, sound(), count=1))


def test_a_sound_file_passes_and_says_that_it_met_no_schema():
    [problem] = check_file(sound().encode(), ReportFormat.FINCEN, stationery("fincen").form, None)
    assert (problem.kind, problem.blocks, "TIEOUT_FINCEN_SCHEMA" in problem.message) == ("unchecked", False, True)


@needs_fincen_schema
def test_the_schema_is_used_too():
    assert refused(sound(), FINCEN_SCHEMA) == set()
    assert refused(sound().replace("RegulatorTypeCode>2<", "RegulatorTypeCode>5<"), FINCEN_SCHEMA) == {
        "Party/PrimaryRegulatorTypeCode"
    }


def test_a_schema_finds_its_parts_beside_it_and_reads_no_entity(tmp_path):
    schema = (
        '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" targetNamespace="www.fincen.gov/base">{}</xs:schema>'
    )
    (tmp_path / "part.xsd").write_text(schema.format('<xs:element name="EFilingBatchXML"/>'))
    (tmp_path / "whole.xsd").write_text(
        schema.format('<xs:include schemaLocation="https://schemas.invalid/a/part.xsd"/>')
    )
    assert refused(sound(), tmp_path / "whole.xsd") == set()
    (tmp_path / "entity.xsd").write_text('<!DOCTYPE x [<!ENTITY a "b">]>' + schema.format(""))
    for name, words in (("entity.xsd", "not a schema that can be used"), ("absent.xsd", "there is no file")):
        with pytest.raises(BadInputError, match=words):
            refused(sound(), tmp_path / name)
