"""Uses one extra for real, in an environment that has no other. Usage: python scripts/use_extra.py EXTRA

The vendors' SDKs and the OTLP exporter talk to a recorder on loopback, which shows that a request left.
"""

import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

MERIT = [sys.executable, "-m", "merit"]
PATHS = {"openai": "/chat/completions", "anthropic": "/v1/messages", "otlp": "/v1/traces"}
JUDGED = "import merit\nasync def merit_it(): assert await merit.matches_writing_layout('- a', '- b')"
ASKED = "import merit\nasync def merit_it(): assert await merit.has_facts('It is red.', 'It has a colour.')"
LOADED = "import merit\ndef merit_it(): assert merit.load_cases('cases.xlsx')[0].id == 'first'"
WORKBOOK = """
import openpyxl
book = openpyxl.Workbook()
book.active.append(["id", "question"])
book.active.append(["first", "Why?"])
book.save("cases.xlsx")
"""
seen = []


class Recorder(BaseHTTPRequestHandler):
    def do_POST(self):
        seen.append(self.path)
        self.send_error(400)

    def log_message(self, *args):
        pass


def run_test(source, *flags, **variables):
    Path("merit_it.py").write_text(source)
    command = [*MERIT, "test", "--no-cache", *flags]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def through_the_recorder(extra):
    server = HTTPServer(("127.0.0.1", 0), Recorder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    if extra == "otlp":
        done = run_test(JUDGED, "--trace", OTEL_EXPORTER_OTLP_ENDPOINT=url)
    else:
        done = run_test(ASKED, f"--judge={extra}:any", MERIT_JUDGE_BASE_URL=url, MERIT_JUDGE_API_KEY="none")
    return PATHS[extra] in seen, done


def through_a_server():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*MERIT, "serve", f"--port={port}"]) as server:
        try:
            for _ in range(5):
                if (done := run_test(JUDGED, f"--judge=http://127.0.0.1:{port}")).returncode == 0:
                    break
            return done
        finally:
            server.terminate()


def through_a_spreadsheet():
    elsewhere = [os.environ.get("UV", "uv"), "run", "--quiet", "--isolated", "--with=openpyxl"]
    subprocess.run([*elsewhere, "python", "-c", WORKBOOK], check=True)
    return run_test(LOADED)


def main(extra):
    if extra in PATHS:
        works, done = through_the_recorder(extra)
    else:
        done = {
            "dask": lambda: run_test(JUDGED, "--workers=2"),
            "serve": through_a_server,
            "xlsx": through_a_spreadsheet,
        }[extra]()
        works = done.returncode == 0
    if not works:
        sys.exit(f"{extra} does not work alone:\n{done.stdout}{done.stderr}")
    print(f"{extra} works alone")


if __name__ == "__main__":
    main(sys.argv[1])
