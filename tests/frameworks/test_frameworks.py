"""Real frameworks, in an environment of their own. The asserts on each agent are in agents/shop.py."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.llama import llama_server
from tests.project import REPOSITORY
from tests.refund_vendor import refund_server

PYTHON = REPOSITORY / ".tools" / "frameworks" / "bin" / "python"
FRAMEWORKS = {
    "openai": "OpenAI SDK",
    "anthropic": "Anthropic SDK",
    "google_genai": "google-genai",
    "boto3": "boto3",
    "ollama": "ollama",
    "litellm": "LiteLLM",
    "langchain": "LangChain with LangGraph",
    "llama_index": "LlamaIndex",
    "pydantic_ai": "pydantic-ai",
    "openai_agents": "OpenAI Agents SDK",
    "mcp": "pydantic-ai, with tools on an MCP server",
    "instrumented": "pydantic-ai, under Logfire and OpenInference",
}
KEYS = (
    *("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
    *("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"),
)
# No telemetry, no downloads, and no look-up of a cloud's metadata.
OFFLINE = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
    "DO_NOT_TRACK": "1",
    "HF_HUB_OFFLINE": "1",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "LANGSMITH_TRACING": "false",
    "LOGFIRE_SEND_TO_LOGFIRE": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    **{
        f"LITELLM_LOCAL_{table}": "True"
        for table in (
            "MODEL_COST_MAP",
            "ANTHROPIC_BETA_HEADERS",
            "AUTOROUTER_PRESETS",
            "BLOG_POSTS",
            "POLICY_TEMPLATES",
        )
    },
}


@pytest.fixture
def folder(tmp_path):
    if not PYTHON.exists():
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("the frameworks are not installed: run scripts/install-frameworks.sh")
    shutil.copytree(Path(__file__).with_name("agents"), tmp_path, dirs_exist_ok=True)
    return tmp_path


def run(folder, url, *arguments, **variables):
    """`merit test`, with none of the developer's variables or files. Gives the spans and the output."""
    refused = folder / "refused-hosts.txt"
    addresses = {
        **dict.fromkeys(
            ("VENDOR_URL", "ANTHROPIC_BASE_URL", "OLLAMA_API_BASE", "OLLAMA_HOST", "AWS_ENDPOINT_URL"), url
        ),
        "OPENAI_BASE_URL": f"{url}/v1",
        "GCE_METADATA_HOST": url.removeprefix("http://"),
        "GCE_METADATA_IP": url.removeprefix("http://"),
    }
    own = {
        "HOME": folder,
        "PYTHONPATH": f"{folder}{os.pathsep}{REPOSITORY / 'src'}",
        "REFUSED_HOSTS": refused,
    }
    env = OFFLINE | addresses | own | {"AWS_DEFAULT_REGION": "us-east-1", **variables}
    command = [PYTHON, "-m", "merit", "test", "--trace", "--no-db", "--concurrency", "50", *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=600)
    assert not refused.exists(), refused.read_text()
    assert done.returncode == 0, done.stdout + done.stderr
    assert "merit: warning" not in done.stderr
    lines = (folder / ".merit" / "traces.jsonl").read_text().splitlines()
    return [json.loads(line)["attributes"] for line in lines], done.stdout


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_its_agents_are_traced_and_replay_with_no_server_and_no_key_as_the_docs_say(name, folder):
    with refund_server() as server:
        live, _ = run(folder, server.url, f"merit_{name}.py", "--record", **dict.fromkeys(KEYS, "dummy"))
    replayed, output = run(folder, server.url, f"merit_{name}.py", "--replay")

    runs = [span["ran"] for span in live if "ran" in span]
    assert sum("merit.replayed" in span for span in replayed) == 2 * len(runs)
    assert "not replayed" not in output
    protocols, ways = (", ".join(sorted(set(column), key=str.lower)) for column in zip(*runs, strict=True))
    assert (
        f"| {FRAMEWORKS[name]} | {protocols} | {ways} |"
        in (REPOSITORY / "docs" / "frameworks.md").read_text()
    )


def test_the_docs_list_no_other_framework():
    table = (REPOSITORY / "docs" / "frameworks.md").read_text().split("|---|---|---|\n")[1].split("\n\n")[0]
    assert [row.split(" | ")[0].removeprefix("| ") for row in table.splitlines()] == list(FRAMEWORKS.values())


def test_the_summary_says_that_grpc_and_websockets_are_not_seen(folder):
    with refund_server() as server:
        _, output = run(folder, server.url, "merit_unseen.py", "--replay")
    assert "over gRPC" in output
    assert "over a WebSocket" in output


@pytest.mark.model
def test_they_count_a_real_servers_tokens_as_it_does_and_replay(folder):
    with llama_server() as url:
        run(folder, url, "merit_on_llama.py", "--record", **dict.fromkeys(KEYS, "dummy"))
    _, output = run(folder, url, "merit_on_llama.py", "--replay")
    assert "4 passed" in output
