import os

import pytest


@pytest.mark.parametrize(("text", "expected"), [(f"a{n}", f"A{n}") for n in range(int(os.environ["COUNT"]))])
def test_cases(text, expected):
    assert text.upper() == expected
