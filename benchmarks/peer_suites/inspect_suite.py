import asyncio
import os

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.scorer import match
from inspect_ai.solver import solver

COUNT, WAIT = int(os.environ["COUNT"]), float(os.environ["WAIT"])


@solver
def upper():
    async def solve(state, generate):
        if WAIT:
            await asyncio.sleep(WAIT)
        state.output.completion = state.input_text.upper()
        return state

    return solve


samples = [Sample(input=f"a{n}", target=f"A{n}") for n in range(COUNT)]
task = inspect_ai.Task(dataset=samples, solver=upper(), scorer=match("exact", ignore_case=False))
(log,) = inspect_ai.eval(task, model=None, display="none", max_samples=200, log_realtime=False)
assert log.results.completed_samples == COUNT
assert log.results.scores[0].metrics["accuracy"].value == 1
