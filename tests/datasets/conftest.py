import pytest

from merit.datasets.errors import CaseFileError
from merit.datasets.loading import load_cases


@pytest.fixture
def load(tmp_path):
    """Write a file byte for byte, and load it."""

    def load(name, content, **options):
        file = tmp_path / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cases(file, **options)

    return load


@pytest.fixture
def refusal(load):
    """The message with which a file is refused. It always names the file."""

    def refusal(name, content, **options):
        with pytest.raises(CaseFileError) as caught:
            load(name, content, **options)
        assert name in str(caught.value)
        return str(caught.value)

    return refusal
