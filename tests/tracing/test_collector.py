import pytest

from merit.tracing import InMemorySpanCollector
from merit.tracing.collector import MOST_SPANS, MOST_TRACES


@pytest.fixture
def collector():
    return InMemorySpanCollector()


def test_spans_are_found_and_cleared_by_trace(collector):
    assert collector, "`if collector:` must hold for an empty one"
    for trace, span in ((0xA, "first"), (0xB, "other"), (0xA, "second")):
        collector._add(trace, span)
    assert collector.get_spans(f"{0xA:032x}") == collector.get_spans("0xa") == ["first", "second"]
    collector.clear("a")
    assert (collector.get_spans("a"), collector.get_spans("b")) == ([], ["other"])
    collector.clear_all()
    assert collector.get_spans("b") == []


def test_the_oldest_finished_trace_goes_and_a_running_one_stays(collector):
    collector._hold(0)
    for trace in range(MOST_TRACES + 2):
        collector._add(trace, "span")
    assert [len(collector.get_spans(trace)) for trace in range(3)] == [1, 0, 1]


def test_one_endless_trace_keeps_its_latest_spans(collector):
    for number in range(MOST_SPANS + 5):
        collector._add(1, number)
    assert collector.get_spans(1) == list(range(5, MOST_SPANS + 5))


def test_a_wrong_id_is_named(collector):
    with pytest.raises(ValueError, match="'merit_chat'"):
        collector.get_spans("merit_chat")
