from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from merit.tracing import otlp


def test_without_an_endpoint_nothing_is_sent(monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "team=ours")
    assert otlp.exporter_from_environment() is None


def test_grpc_is_refused_with_the_reason(monkeypatch, capfd):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "http://127.0.0.1:0")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc")
    assert otlp.exporter_from_environment() is None
    assert "OTLP over HTTP" in capfd.readouterr().err


def test_what_is_still_waiting_when_time_is_up_is_dropped_with_a_warning(monkeypatch, capfd):
    monkeypatch.setattr(otlp, "_LAST_SECONDS", -1)
    monkeypatch.setenv("OTEL_BSP_SCHEDULE_DELAY", "600000")
    collector, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(otlp._Sender(otlp._UntilFailure(collector, "there")))
    provider.get_tracer("test").start_span("late").end()
    provider.force_flush()
    provider.shutdown()
    assert collector.get_finished_spans() == ()
    assert capfd.readouterr().err.count("did not take them all") == 1
