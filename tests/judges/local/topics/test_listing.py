import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.judges.local.topics.naming import share_named, stems_in
from merit.text.topics import split_topics


@pytest.mark.parametrize(
    ("listed", "topics"),
    [
        ("price, delivery", ["price", "delivery"]),
        ("price; delivery,, and returns.", ["price", "delivery", "returns"]),
        ("cost (fees, tax (VAT, GST)), risk", ["cost (fees, tax (VAT, GST))", "risk"]),
        ("cost [fees, tax], risk", ["cost [fees, tax]", "risk"]),
        ("cost (fees, risk", ["cost (fees", "risk"]),
        ('"health, safety", risk', ["health, safety", "risk"]),
        ("orders over $1,000, risk", ["orders over $1,000", "risk"]),
        ("['price', 'delivery']", ["price", "delivery"]),
        ("price\r\ndelivery\r\n", ["price", "delivery"]),
        ("Topics:\n- when, and how, to pay\n2. risk", ["when, and how, to pay", "risk"]),
        ("terms and conditions, C++", ["terms and conditions", "C++"]),
    ],
)
def test_topics_are_split_as_people_list_them(listed, topics):
    assert [listed[start:end] for start, end in split_topics(listed)] == topics


@given(st.text("ab ,;()[]\"'\n-1.:", max_size=60))
def test_topics_lie_in_order_and_each_has_a_word(listed):
    spans = split_topics(listed)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(any(map(str.isalnum, listed[start:end])) for start, end in spans)


@pytest.mark.parametrize(
    ("topic", "text"),
    [
        ("policies", "our policy"),
        ("pricing", "the prices"),
        ("shipping", "it shipped"),
        ("child", "two children"),
        ("colour", "the colors"),
        ("Wi-Fi", "free wifi"),
        ("wifi", "free Wi-Fi"),
        ("café", "a cafe"),
        ("cost of living", "living costs"),
    ],
)
def test_a_topic_is_named_in_any_inflection(topic, text):
    assert share_named(topic, stems_in(text)) == 1


@pytest.mark.parametrize(
    ("topic", "text"),
    [("art", "a party"), ("police", "our policy"), ("C++", "vitamin C"), ("loss", "Los Angeles")],
)
def test_a_word_that_only_looks_alike_does_not_name_a_topic(topic, text):
    assert share_named(topic, stems_in(text)) == 0
