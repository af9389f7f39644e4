"""Measures a traced step beside a bare OpenTelemetry span, and memory and lookup as a run grows.

Usage: python benchmarks/tracing.py
"""

import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor

from merit.tracing import init_tracing, trace_step

ROUNDS, SPANS = 15, 1_000
ATTRIBUTES = {"query": "What does the warranty cover?", "top_k": 3}

# Each test makes 100 spans. The report has the peak memory, and the best lookup time of the last 50 tests.
SUITE = """
    import resource, timeit
    import merit

    lookups = []

    @merit.repeat({tests})
    def merit_steps(trace_context):
        for _ in range(99):
            with merit.trace_step("step", {{"query": "What does the warranty cover?"}}):
                pass

        def look_up():
            collector = merit.get_span_collector()
            return trace_context.get_child_spans(), collector.get_spans(trace_context.trace_id)

        assert list(map(len, look_up())) == [99, 99]
        lookups.append(min(timeit.repeat(look_up, number=1, repeat=10)))

    def merit_report():
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        open("figures", "w").write(f"{{peak / 1024}} {{min(lookups[-50:]) * 1e6}}")
"""


def microseconds_each(span):
    start = time.process_time()
    for _ in range(SPANS):
        with span("step", attributes=ATTRIBUTES):
            pass
    return (time.process_time() - start) / SPANS * 1e6


def compare_step(folder):
    init_tracing(output_path=folder / "merit.jsonl")
    with (folder / "bare.jsonl").open("w") as file:
        exporter = ConsoleSpanExporter(out=file, formatter=lambda span: span.to_json(indent=None) + "\n")
        provider = TracerProvider(shutdown_on_exit=False)
        provider.add_span_processor(SimpleSpanProcessor(exporter))
        bare = provider.get_tracer("bare").start_as_current_span
        rounds = [(microseconds_each(trace_step), microseconds_each(bare)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"a step: {ours:.0f} µs; a bare span: {theirs:.0f} µs; ratio {ours / theirs:.2f} (target 1.3)")


def run_of(spans, folder):
    (folder / "merit_steps.py").write_text(textwrap.dedent(SUITE.format(tests=spans // 100)))
    subprocess.run(
        [sys.executable, "-m", "merit", "test", "--trace"], cwd=folder, check=True, capture_output=True
    )
    megabytes, lookup = map(float, (folder / "figures").read_text().split())
    print(f"`merit test --trace`, {spans:,} spans: peak {megabytes:.0f} MB; a test's lookup {lookup:.0f} µs")
    return megabytes, lookup


def main():
    with tempfile.TemporaryDirectory() as name:
        # The runs go first: a child's peak memory starts from its parent's.
        small, large = (run_of(spans, Path(name)) for spans in (10_000, 100_000))
        print(f"ten times the spans: memory x{large[0] / small[0]:.2f}; lookup x{large[1] / small[1]:.2f}")
        compare_step(Path(name))


if __name__ == "__main__":
    main()
