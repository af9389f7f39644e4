"""`merit serve` under 50 clients, beside the same judge in process. Usage: python benchmarks/judge_server.py

The two take turns on questions that neither has seen. The clients do not retry, so a lost request shows.
The target is at least 0.8 of the throughput. Layout needs no model, so its row shows the cost of HTTP alone.
"""

import asyncio
import http.client
import json
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from merit.judges import Question
from merit.judges.remote.wire import ROUTE, request_body
from merit.judges.selection import resolve_judge
from tests.project import Project
from tests.server.serving import serving

JUDGE, CLIENTS, ROUNDS = "local:fast", 50, 3
QUESTIONS_IN_A_ROUND = {"has_facts": 50, "matches_writing_layout": 1000}


def in_process(questions):
    async def ask_all():
        return await asyncio.gather(*map(resolve_judge(JUDGE).evaluate, questions))

    return [result.passed for result in asyncio.run(ask_all())]


def served(url, questions):
    def client(number):
        with closing(http.client.HTTPConnection(url.removeprefix("http://"))) as connection:
            for index in range(number, len(questions), CLIENTS):
                body = request_body(questions[index], reasoning=False)
                connection.request("POST", ROUTE, body, {"Content-Type": "application/json"})
                verdicts[index] = json.load(connection.getresponse()).get("passed")

    verdicts = [None] * len(questions)
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(client, range(CLIENTS)))
    return verdicts


def questions_from(predicate, start, count):
    return [
        Question(
            predicate,
            f"Order {n} left our warehouse on Monday, and should reach you within three working days.",
            f"Order {n} was sent on {'Monday' if n % 2 else 'Friday'}.",
        )
        for n in range(start, start + count)
    ]


def main():
    os.environ["MERIT_NO_CACHE"] = "true"
    for variable in ("MERIT_PAIR_CACHE", "MERIT_API_KEY"):
        os.environ.pop(variable, None)
    with tempfile.TemporaryDirectory() as folder, serving(Project(Path(folder)), "--judge", JUDGE) as server:
        for predicate, count in QUESTIONS_IN_A_ROUND.items():
            warm_up = questions_from(predicate, 0, 2)
            in_process(warm_up)
            served(server.url, warm_up)
            here = there = lost = 0
            for turn in range(1, ROUNDS + 1):
                questions = questions_from(predicate, turn * count, count)
                started = time.perf_counter()
                expected = in_process(questions)
                halfway = time.perf_counter()
                given = served(server.url, questions)
                here, there = here + halfway - started, there + time.perf_counter() - halfway
                lost += sum(one != other for one, other in zip(expected, given, strict=True))
            total = count * ROUNDS
            print(
                f"{predicate:23} in process {total / here:.1f}/s, served {total / there:.1f}/s, "
                f"ratio {here / there:.2f}, {lost} of {total:,} lost or different"
            )


if __name__ == "__main__":
    main()
