"""Asks the local judge from a test that is not async."""

import asyncio

from merit import LocalJudge


def local_verdict(question, model=None):
    return asyncio.run(LocalJudge(model).evaluate(question))
