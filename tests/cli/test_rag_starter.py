"""The suite that `merit init --rag` writes, whole and with each part of its bot broken."""

import re

import pytest

from tests.llama import llama_server, vendor_variables

GATES = ["retrieval", "relevance", "grounding", "citations", "refusals"]

BROKEN_RETRIEVER = """
def retrieve(question):
    return ["store", "payment"]
"""
REFUSING_WRITER = """
def write(question, chunks):
    return "I'm afraid I don't know."
"""
SHUFFLED_CITATIONS = """
_retrieve, _write = retrieve, write
def retrieve(question):
    found = _retrieve(question)
    return found and [found[0], "store" if found[0] != "store" else "payment"]
def write(question, chunks):
    return _write(question, chunks).replace("[1]", "[2]")
"""
LANGUAGE_MODEL = """
import openai
def write(question, chunks):
    numbered = "\\n".join(f"[{number}] {chunk}" for number, chunk in enumerate(chunks, 1))
    prompt = f"Answer in one sentence from these sources, and cite them.\\n{numbered}\\n\\n{question}"
    reply = openai.OpenAI().chat.completions.create(
        model="smollm2", messages=[{"role": "user", "content": prompt}], max_tokens=24, temperature=0
    )
    return reply.choices[0].message.content
"""


def run_suite(project, change="", **options):
    assert project.merit("init", "--rag").code == 0
    project.write("rag_bot.py", project.read("rag_bot.py") + change)
    outcome = project.merit("test", **options)
    gates = dict(re.findall(r"(?m)^  (\w+): .*\n    gate (held|FAILED)", outcome.out))
    assert sorted(gates) == sorted(GATES), outcome.text
    return outcome, {name for name, result in gates.items() if result == "FAILED"}


def test_init_writes_what_is_missing_and_overwrites_nothing(project):
    project.write("rag_cases.csv", "id,question,relevant\na,Is it open?,store\nb,Are you hiring?,\n")
    assert "rag_cases.csv already exists" in project.merit("init", "--rag").out
    assert "2 tests collected" in project.merit("test", "--collect-only").out


@pytest.mark.model
def test_every_gate_holds_for_the_stand_in(project):
    outcome, failed = run_suite(project)
    assert (outcome.code, failed) == (0, set())


@pytest.mark.model
@pytest.mark.parametrize(
    ("change", "failing", "holding"),
    [
        (BROKEN_RETRIEVER, {"retrieval"}, {"grounding", "citations"}),
        (REFUSING_WRITER, {"relevance"}, {"retrieval", "grounding", "refusals"}),
        (SHUFFLED_CITATIONS, {"citations"}, {"retrieval", "relevance", "grounding", "refusals"}),
    ],
    ids=["retriever", "refusals", "citations"],
)
def test_a_broken_part_fails_its_gate(project, change, failing, holding):
    outcome, failed = run_suite(project, change)
    assert outcome.code == 1
    assert failing <= failed
    assert not holding & failed


@pytest.mark.model
def test_the_suite_judges_a_real_language_model(project):
    with llama_server() as url:
        outcome, failed = run_suite(project, LANGUAGE_MODEL, env=vendor_variables(url))
    assert outcome.totals.startswith("10 passed")
    assert "retrieval" not in failed
    assert outcome.code == (1 if failed else 0)
