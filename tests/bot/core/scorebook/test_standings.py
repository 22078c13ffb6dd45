import pytest

from bot.core.scorebook.standings import left_from_earlier


@pytest.mark.parametrize(
    ("paid", "earlier"),
    [(0, {"": {1: -10, 2: 10}}), (4, {"": {1: -6, 2: 6}}), (10, {}), (11, None)],
)
def test_payments_go_to_earlier_debts_first(paid, earlier):
    """1 owed 2 ten from before, and has lost five more."""
    balances = {"": {1: paid - 15, 2: 15 - paid}}
    assert left_from_earlier(balances, {"": {1: -5, 2: 5}}, {"": {1: paid, 2: -paid}}) == earlier
