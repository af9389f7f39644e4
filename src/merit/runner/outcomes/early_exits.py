"""Ways to end a test early. Their exceptions pass through an application's `except Exception`."""

from typing import NoReturn


class Skipped(BaseException):
    pass


class Failed(BaseException):
    pass


class ExpectedFailure(BaseException):
    pass


class Stopped(BaseException):
    """Ends the user's code at a timeout or an interrupt."""


def skip(reason: str = "") -> NoReturn:
    """Skip the rest of the test. An assert that has already failed still fails it.

    `reason` is shown beside the test. Example: `skip("no API key")`.
    """
    raise Skipped(reason)


def fail(reason: str = "") -> NoReturn:
    """Fail the test, and stop it here.

    `reason` is the failure's message. Example: `fail("the bot never called a tool")`.
    """
    raise Failed(reason)


def xfail(reason: str = "") -> NoReturn:
    """Stop the test, and count it as an expected failure.

    `reason` is shown beside the test. Example: `xfail("tables are not read yet")`.
    """
    raise ExpectedFailure(reason)


_FOREIGN: dict[tuple[str, str], type[BaseException]] = {
    ("builtins", "Skipped"): Skipped,
    ("builtins", "Failed"): Failed,
    ("_pytest.outcomes", "Skipped"): Skipped,
    ("_pytest.outcomes", "Failed"): Failed,
    ("_pytest.outcomes", "XFailed"): ExpectedFailure,
    ("unittest.case", "SkipTest"): Skipped,
}


def outcome_of(error: BaseException) -> type[BaseException]:
    """The exception's class, with pytest's and unittest's outcomes mapped to ours."""
    kind = type(error)
    if isinstance(error, AssertionError):
        return Failed
    return _FOREIGN.get((kind.__module__, kind.__name__), kind)
