import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tieout.domain.errors import BadInputError
from tieout.domain.mentions import Names
from tieout.domain.retention import period

WORDS = st.text(st.sampled_from("abnrtuéØłŽßж"), min_size=2, max_size=8)


@given(st.integers(0, 100), st.sampled_from(["day", "month", "year"]), st.sampled_from(["{0}{1[0]}", " {0} {1}s "]))
def test_a_period_is_read_however_it_is_typed(number, unit, form):
    read = period(form.format(number, unit).upper())
    assert read == period(read) == f"{number} {unit}{'s' * (number != 1)}"


@pytest.mark.parametrize("text", ["", "5", "-1 day", "1.5 years", "101 years", "5 weeks", "1 year 6 months", "٥ years"])
def test_any_other_period_is_refused(text):
    with pytest.raises(BadInputError, match="whole days, months or years"):
        period(text)


@given(st.lists(WORDS, min_size=1, max_size=3), st.booleans())
def test_a_name_is_found_in_any_json(words, only_ascii):
    name = " ".join(words)
    text = json.dumps({"said": f"Rang\n{name}."}, ensure_ascii=only_ascii)
    assert Names([name]).in_each([text, text.encode(), "12 34"]) == [{name}, {name}, set()]


@pytest.mark.parametrize(
    ("name", "text", "is_named"),
    [
        ("Zoë O'Neil", "ref/ZOE  O\u2019NEIL/rent", True),
        ("Ann Marie Lee", "LEE, Ann Marie", True),
        ("Wendell O'Wharton", json.dumps("paid\nWendell O\u2019Wharton"), True),
        ("Wendell O'Wharton", "WENDELL OWHARTON", True),
        ("Ann Lee", json.dumps(json.dumps("\u201cAnn\u00a0Lee\u201d \U0001f600 \ud83d")), True),
        ("Ann Lee", "Dear Ann Lee,".encode("utf-16"), True),
        ("Jose Marti", json.dumps("José Martí"), True),
        ("Jürgen Weiß", "WEISS JUERGEN", True),
        ("Søren Wałęsa", "SOREN WALESA", True),
        ("SOREN WALESA", "Søren Wałęsa", True),
        ("Pruitt Bakeries LLC", "Pruitt Bakeries, L.L.C.", True),
        ("Pruitt S.A.", "PRUITT SA", True),
        ("Ann Lee", "Joann Leeds", False),
        ("王小明", "转账给王小明的款项", True),
        ("- ", "a - b", False),
    ],
)
def test_a_name_is_whole_words(name, text, is_named):
    assert Names([name]).in_each([text]) == [{name} if is_named else set()]
