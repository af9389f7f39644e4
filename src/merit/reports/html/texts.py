"""The users' texts on a page. Each is stored once, however many tests share it."""


class Texts:
    """Numbers each text, and notes which ones the test at hand has, for the page's search."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._recent: set[int] = set()

    def add(self, text: str) -> int:
        number = self._numbers.setdefault(text, len(self._numbers))
        self._recent.add(number)
        return number

    def take_recent(self) -> list[int]:
        """The numbers of the texts that were added since the last call."""
        recent, self._recent = self._recent, set()
        return sorted(recent)

    def all(self) -> list[str]:
        return list(self._numbers)
