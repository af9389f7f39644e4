"""A real llama.cpp server on loopback, which speaks the OpenAI and the Anthropic protocol."""

import http.client
import os
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager

import pytest

from tests.project import REPOSITORY

SERVER = REPOSITORY / ".tools" / "llama" / "bin" / "llama-server"
WEIGHTS = REPOSITORY / ".tools" / "smollm2.gguf"


def vendor_variables(url):
    """The environment that points both SDKs at the server at `url`."""
    return {
        "OPENAI_BASE_URL": f"{url}/v1",
        "OPENAI_API_KEY": "dummy",
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "dummy",
    }


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_ready(port):
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
    except OSError:
        return False


@contextmanager
def llama_server():
    """Yields the address of a new server, such as `http://127.0.0.1:8080`. It takes any model name."""
    if not (SERVER.exists() and WEIGHTS.exists()):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("llama.cpp is not installed: run scripts/install-llama.sh")
    port = free_port()
    command = [SERVER, "--model", WEIGHTS, "--alias", "smollm2", "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", "8192", "--threads", "1", "--jinja", "--offline"]
    with tempfile.TemporaryFile("w+") as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            deadline = time.monotonic() + 120
            while not _is_ready(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    pytest.fail(f"llama-server did not start:\n{log.read()}")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.fixture(scope="session")
def llama():
    with llama_server() as url:
        yield url
