import asyncio
import os

from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

COUNT, WAIT = int(os.environ["COUNT"]), float(os.environ["WAIT"])


async def upper(text):
    if WAIT:
        await asyncio.sleep(WAIT)
    return text.upper()


cases = [Case(name=f"c{n}", inputs=f"a{n}", expected_output=f"A{n}") for n in range(COUNT)]
dataset = Dataset(name="upper", cases=cases, evaluators=[EqualsExpected()])
report = dataset.evaluate_sync(upper, max_concurrency=200, progress=False)
assert len(report.cases) == COUNT
assert report.averages().assertions == 1
