import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.errors import UsageError
from merit.core.keywords import matcher

expressions = st.recursive(
    st.sampled_from("abc"),
    lambda inner: (
        st.builds("not {}".format, inner)
        | st.builds("({})".format, inner)
        | st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=8,
)


@given(expressions, st.sets(st.sampled_from("abc")))
def test_an_expression_means_what_it_means_in_python(expression, names):
    assert matcher(expression)(names) == eval(expression, {name: name in names for name in "abc"})


@pytest.mark.parametrize("expression", ["a b", "(a", "a)", "not", "a or or b", "(" * 5000 + "a"])
def test_a_broken_expression_is_a_usage_error(expression):
    with pytest.raises(UsageError, match="-k"):
        matcher(expression)
