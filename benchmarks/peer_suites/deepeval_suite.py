import asyncio
import os

from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig
from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase

COUNT, WAIT = int(os.environ["COUNT"]), float(os.environ["WAIT"])


class Equal(BaseMetric):
    __name__ = "Equal"

    def __init__(self, threshold=1.0):
        self.threshold = threshold

    def measure(self, test_case, *args, **kwargs):
        self.success = test_case.actual_output == test_case.expected_output
        self.score = float(self.success)
        return self.score

    # DeepEval does not call the system itself, so the wait stands in its metric.
    async def a_measure(self, test_case, *args, **kwargs):
        if WAIT:
            await asyncio.sleep(WAIT)
        return self.measure(test_case)

    def is_successful(self):
        return self.success


cases = [
    LLMTestCase(input=f"a{n}", actual_output=f"a{n}".upper(), expected_output=f"A{n}") for n in range(COUNT)
]
report = evaluate(
    cases,
    [Equal()],
    async_config=AsyncConfig(max_concurrent=200),
    cache_config=CacheConfig(write_cache=False),
    display_config=DisplayConfig(show_indicator=False, print_results=False),
)
assert sum(result.success for result in report.test_results) == COUNT
