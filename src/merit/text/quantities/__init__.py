"""Numbers, money, measures, dates and times, parsed so that two spellings of one quantity compare equal."""

from merit.text.quantities.finding import find_quantities, respell
from merit.text.quantities.quantity import Quantity

__all__ = ["Quantity", "find_quantities", "respell"]
