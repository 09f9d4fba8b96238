"""Tells a currency exchange, which is neither new money nor money gone, from money that went out and came back."""

from datetime import timedelta

from tieout.domain.ledger import Row

_ONE_DEAL = timedelta(hours=1)


def is_one_deal(sold: Row, bought: Row) -> bool:
    """One currency went to a party, and another came from them at about the same time."""
    is_swap = sold.currency != bought.currency and bool(sold.receiver) and sold.receiver == bought.sender
    return is_swap and abs(bought.timestamp - sold.timestamp) <= _ONE_DEAL
