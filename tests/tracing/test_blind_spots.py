"""What the summary says of calls that Merit may have missed."""


def test_the_summary_names_tests_that_saw_no_call_and_ways_that_cannot_be_seen(project):
    outcome = project.test(
        """
        import subprocess, sys
        import httpx

        def merit_reads(trace_context):
            assert trace_context.get_tool_calls("refund") == []

        def merit_delegates(trace_context):
            subprocess.run([sys.executable, "-c", ""])
            assert trace_context.usage.calls == 0

        def merit_does_not_read(trace_context):
            client = httpx.Client(transport=httpx.MockTransport(lambda request: httpx.Response(101)))
            client.get("http://localhost/v1/realtime", headers={"upgrade": "websocket"})
        """
    )
    assert outcome.totals == "3 passed"
    text = " ".join(outcome.out.split())
    assert "2 tests read usage or tool calls, and Merit saw no model call" in text
    assert "cannot see: merit_it.py::merit_delegates" in text
    assert "calls a model over a WebSocket" in text
