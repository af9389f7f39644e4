from tests.judges.fixtures import vendor

__all__ = ["vendor"]
