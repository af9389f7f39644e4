import shutil

from tests.llama import free_port
from tests.project import REPOSITORY


def test_the_example_agent_replays_with_no_key_and_no_server(project):
    shutil.copytree(REPOSITORY / "examples" / "agent", project.root, dirs_exist_ok=True)
    outcome = project.merit("test", "--replay", env={"OPENAI_BASE_URL": f"http://127.0.0.1:{free_port()}/v1"})
    assert (outcome.totals, outcome.err) == ("4 passed, 1 xfailed", ""), outcome.text


def test_the_summary_counts_the_calls_of_conversations_though_nothing_asks_for_a_trace(project):
    shutil.copytree(REPOSITORY / "examples" / "agent", project.root, dirs_exist_ok=True)
    server = {"OPENAI_BASE_URL": f"http://127.0.0.1:{free_port()}/v1"}
    outcome = project.merit("test", "--replay", "merit_conversation.py", env=server)
    assert "system under test: 7 LLM calls" in outcome.text
