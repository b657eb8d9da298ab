"""A key does what is printed on it."""

import pytest

from ..support.english import ENGLISH

FRENCH = ENGLISH.called("fr")


@pytest.mark.parametrize("row", ["&é\"'(-è_çà)=", "&é\"'(§è!çà)=", "1234567890)="])
def test_the_number_row_in_a_french_terminal(row):
    assert [FRENCH.key(key).name for key in row] == [f"pile {pile}" for pile in range(1, 13)]


def test_minus_is_eleven_elsewhere_and_a_slip_of_shift_is_no_number():
    assert ENGLISH.key("-").name == FRENCH.key("-", on_page=True).name == "pile 11"
    assert ENGLISH.key("&") is None
