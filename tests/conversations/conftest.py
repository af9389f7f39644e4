from tests.judges.fixtures import running, vendor

__all__ = ["running", "vendor"]
