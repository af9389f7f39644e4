"""The error for a file of cases that cannot be read as it stands."""

from merit.core.errors import MeritError


class CaseFileError(MeritError, ValueError):
    """A file of cases is broken or ambiguous. The message names the file, the row and the cause."""
