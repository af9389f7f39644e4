"""What conversations cost. Usage: python benchmarks/conversations.py

The first table has 200 conversations of 5 turns at once, on a system that waits 0.2 s a turn, beside bare
asyncio. The second has one long conversation, with a verdict on each turn and its question.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONVERSATIONS, TURNS, WAIT, ROUNDS = 200, 5, 0.2, 5

WAITING = f"""
import asyncio, time
from merit import converse, parametrize

async def waits(text):
    await asyncio.sleep({WAIT})
    return text

def blocks(text):
    time.sleep({WAIT})
    return text

@parametrize("number", range({CONVERSATIONS}))
async def merit_talks(number):
    conversation = await converse(SYSTEM, ["Hello"] * {TURNS})
    assert len(conversation.turns) == {TURNS}
"""
NO_CONVERSE = f"""
import asyncio
from merit import parametrize

@parametrize("number", range({CONVERSATIONS}))
async def merit_waits(number):
    for _ in range({TURNS}):
        await asyncio.sleep({WAIT})
"""
BARE = f"""
import asyncio

async def talk():
    for _ in range({TURNS}):
        await asyncio.sleep({WAIT})

async def main():
    await asyncio.gather(*(talk() for _ in range({CONVERSATIONS})))

asyncio.run(main())
"""
LONG = """
from merit import converse, follows_policy
from merit.judges import ScriptedJudge

async def agent(messages):
    return f"Order {len(messages)} is on its way. " * 8

async def merit_talks():
    script = [f"Where is my order {number}? " * 8 for number in range(LENGTH)]
    conversation = await converse(agent, script, max_turns=LENGTH, history=True)
    judge = ScriptedJudge(default=True)
    for turn in conversation.turns:
        assert await follows_policy(turn.reply, "Be polite.", question=turn.question, judge=judge)
"""


def cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(source, *arguments):
    """Wall seconds, CPU seconds, and the bytes of the run's JSON file if it wrote one."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "merit_talks.py").write_text(source)
        env = {**os.environ, "MERIT_NO_CACHE": "true"}
        started, cpu = time.perf_counter(), cpu_of_children()
        subprocess.run([sys.executable, *arguments], cwd=folder, env=env, check=True, capture_output=True)
        seconds, cpu = time.perf_counter() - started, cpu_of_children() - cpu
        report = Path(folder, "run.json")
        size = len(json.dumps(json.loads(report.read_bytes()))) if report.exists() else 0
    return seconds, cpu, size


def median_run(source, *arguments):
    rounds = [run(source, *arguments) for _ in range(ROUNDS)]
    return [statistics.median(figures) for figures in zip(*rounds, strict=True)]


def main():
    least = TURNS * WAIT
    concurrent = ("-m", "merit", "test", "--concurrency", str(CONVERSATIONS))
    print(f"| whole process | seconds | of the least, {least:g} s | CPU seconds |\n|---|--:|--:|--:|")
    for name, source, arguments in (
        ("bare asyncio", BARE, ["merit_talks.py"]),
        ("Merit, the same waits without `converse`", NO_CONVERSE, concurrent),
        ("Merit, async system", WAITING.replace("SYSTEM", "waits"), concurrent),
        ("Merit, sync system", WAITING.replace("SYSTEM", "blocks"), concurrent),
    ):
        seconds, cpu, _ = median_run(source, *arguments)
        print(f"| {name} | {seconds:.2f} | {seconds / least:.2f} | {cpu:.2f} |")

    print("\n| turns | CPU ms for each turn after the first | stored bytes for each |\n|--:|--:|--:|")
    stored = ("-m", "merit", "test", "--json", "run.json")
    _, base_cpu, base_size = median_run(LONG.replace("LENGTH", "1"), *stored)
    for length in (100, 200):
        _, cpu, size = median_run(LONG.replace("LENGTH", str(length)), *stored)
        more = length - 1
        print(f"| {length} | {1000 * (cpu - base_cpu) / more:.2f} | {(size - base_size) / more:,.0f} |")


if __name__ == "__main__":
    main()
