"""How far `called_tools` agrees with tau-bench's reward. Usage: python benchmarks/tau_bench.py RUNS.json

The file is a list of airline runs, each with `task_id`, `reward`, `expected_actions` and `messages`.
tau-bench gives the reward when the database ends as the expected actions would leave it.
"""

import json
import sys
import textwrap
from pathlib import Path

from merit import Conversation, ToolCall, called_tools

WRITING_TOOLS = ("book_", "cancel_", "update_", "send_")


def as_listed(order):
    """The check that first comes to mind. An empty list can only mean that no tool may be called."""

    def check(calls, expected):
        return called_tools.evaluate(calls, expected, order if expected else "exact")

    return check


def successful_writes(calls, expected):
    """Exactly the expected changes to the database, whatever was read or tried in vain."""
    writes = [call for call in calls if call.name.startswith(WRITING_TOOLS)]
    done = [call for call in writes if not str(call.result).startswith("Error")]
    wanted = [call for call in expected if call.name.startswith(WRITING_TOOLS)]
    return called_tools.evaluate(done, wanted, "exact")


CHECKS = {
    'all actions, "exact"': as_listed("exact"),
    'all actions, "ordered"': as_listed("ordered"),
    'all actions, "any"': as_listed("any"),
    'successful writes, "exact"': successful_writes,
}


def main(path):
    runs = json.loads(Path(path).read_text(encoding="utf-8"))
    differences = {name: [] for name in CHECKS}
    for run in runs:
        calls = Conversation.from_messages(run["messages"]).tool_calls
        expected = [ToolCall(action["name"], action["kwargs"]) for action in run["expected_actions"]]
        for name, check in CHECKS.items():
            result = check(calls, expected)
            if result.passed != bool(run["reward"]):
                differences[name].append((run, result))

    print("| check | agrees with the reward | passes a failed run | fails a good run |\n|---|--:|---|---|")
    for name, found in differences.items():
        tasks = [
            ", ".join(str(run["task_id"]) for run, result in found if result.passed == passed) or "none"
            for passed in (True, False)
        ]
        print(f"| {name} | {len(runs) - len(found)} of {len(runs)} | {' | '.join(tasks)} |")
    for name, found in differences.items():
        for run, result in found:
            print(f"\n{name}: task {run['task_id']}, reward {run['reward']:g}")
            print(textwrap.indent(result.message, "  "))


if __name__ == "__main__":
    main(sys.argv[1])
