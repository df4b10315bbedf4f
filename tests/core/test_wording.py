import pytest

from phoneworld.formats import counted, signed, two_decimals
from phoneworld.language import Say, both, pairs


def test_pairs_are_read_and_only_plain_letters_may_go_without_a_bar():
    assert pairs("小号|Small;XL") == pairs("小号|Small,XL", by=",") == (Say("小号", "Small"), Say("XL", "XL"))
    for wrong in ("小号", "小号|Small|S"):
        with pytest.raises(TypeError):
            both(wrong)


def test_only_one_is_singular():
    assert [counted(count, "night") for count in range(3)] == ["0 nights", "1 night", "2 nights"]


def test_bills_have_two_decimals_and_payments_a_minus():
    assert (two_decimals(5), signed(3850), signed(-3800)) == ("0.05", "-38.50", "+38.00")
