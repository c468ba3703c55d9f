import pytest

from oddsbook.query import InputError
from oddsbook.query.video_poker.parsing.money import Denomination


@pytest.mark.parametrize("value", ["0.25", ".25", "$0.25", "25c", "25¢", "25 cents", "Quarters"])
@pytest.mark.parametrize("meter", ["$2,166.25", "2166.25", "2,166.25 $", "8,665 coins"])
def test_spellings_of_money(value, meter):
    assert Denomination.parse(value).coins_in(meter, "--meter") == 8665


def test_a_dollar_sign_that_the_shell_ate_is_explained():
    with pytest.raises(InputError, match="single quotes"):
        Denomination.parse("0.25").coins_in(",166.25", "--meter")
