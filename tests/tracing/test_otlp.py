from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from merit.tracing import otlp, providers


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


def test_large_spans_go_in_batches_that_a_collector_takes():
    collector, provider, sizes = InMemorySpanExporter(), TracerProvider(), []
    collector.export = lambda spans: sizes.append((len(spans), encode_spans(spans).ByteSize()))
    provider.add_span_processor(otlp._Sender(otlp._UntilFailure(collector, "there")))
    for _ in range(100):
        provider.get_tracer("test").start_span("large", attributes={"text": "x" * 30_000}).end()
    provider.shutdown()
    assert sum(count for count, _ in sizes) == 100
    assert all(size < 2**20 for _, size in sizes)


def test_the_service_is_named_by_the_argument_or_else_the_standard_variables(monkeypatch):
    def name(given):
        return providers.resource_named.__wrapped__(given).attributes["service.name"]

    assert name(None) == "merit"
    monkeypatch.setenv("OTEL_RESOURCE_ATTRIBUTES", "team=ours,service.name=shop")
    assert (name(None), name("given")) == ("shop", "given")
    monkeypatch.setenv("OTEL_SERVICE_NAME", "till")
    assert name(None) == "till"
