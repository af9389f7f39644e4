"""Runs the suites in `suites/`, and reads what they leave."""

import json
import shutil
from collections import defaultdict
from pathlib import Path

from tests.project import Project

# Module fixtures start before the fixture that clears the developer's own variables.
NO_KEYS = {"OPENAI_API_KEY": "", "ANTHROPIC_API_KEY": "", "MERIT_NO_CACHE": "true", "MERIT_JUDGE": ""}


def project_with(folder, *suites):
    for name in suites:
        shutil.copy(Path(__file__).parent / "suites" / name, folder)
    project = Project(folder)
    project.write("merit.toml", "[prices]\ntools = { input = 2, cached = 1, output = 10 }")
    return project


def spans_in(project, file=".merit/traces.jsonl"):
    return [json.loads(line) for line in project.read(file).splitlines()]


def names_in(project, file=".merit/traces.jsonl"):
    return [span["name"] for span in spans_in(project, file)]


def trees(spans):
    """For each test's id, its tree as nested (name, failed, children)."""
    children = defaultdict(list)
    for span in sorted(spans, key=lambda span: span["start_time"]):
        children[span["parent_id"]].append(span)

    def tree(span):
        below = [tree(child) for child in children[span["context"]["span_id"]]]
        return span["name"], span["status"]["status_code"] == "ERROR", below

    return {root["attributes"].get("merit.test.id"): tree(root) for root in children[None]}
