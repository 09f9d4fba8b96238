import pytest
from hypothesis import given
from hypothesis import strategies as st

from tieout.results.outside.uploads import safe_file_name


@pytest.mark.parametrize(
    ("given_name", "safe"),
    [
        ("C:\\Users\\ana\\Relevé  (2).PDF", "Relevé (2).PDF"),
        ("../../.profile", "profile"),
        ("invoice\u202efdp.exe", "invoicefdp.exe"),
        ("NUL.txt", "_NUL.txt"),
        ("..", "file"),
        ("明" * 200 + ".png", "明" * 50 + ".png"),
    ],
)
def test_a_name_keeps_what_is_safe(given_name, safe):
    assert safe_file_name(given_name) == safe


@given(st.text(min_size=1))
def test_any_name_can_be_saved_anywhere(name):
    safe = safe_file_name(name)
    assert safe.isprintable() and 0 < len(safe.encode()) < 200
    assert not set(safe) & set('/\\<>:"|?*') and safe == safe.strip(". ")
