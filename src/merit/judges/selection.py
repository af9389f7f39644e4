"""Chooses the judge: `judge=`, the `judge` setting, a predicate API client, and otherwise `local`."""

import os

from merit import config
from merit.core.records.verdicts import Judge
from merit.judges.budget import budget, check_price
from merit.judges.cache.verdicts import close_caches
from merit.judges.checked import CheckedJudge, checked
from merit.judges.llm.judge import LLMJudge
from merit.judges.names import judge_named, stages_of
from merit.judges.remote.api import ApiClient
from merit.judges.remote.network import network


class InProcessClient(CheckedJudge):
    """The predicate API client when there is no server."""

    base_url = None
    # The judge inside has its own place in the cache.
    fingerprint = None

    async def aclose(self) -> None:
        """There is no connection to close."""


Client = ApiClient | InProcessClient

_client: ApiClient | None = None


def use_client(client: ApiClient | None) -> None:
    """Send verdicts to `client` from now on, unless `judge=` or the settings name another judge."""
    global _client
    _client = client


def _chosen() -> Judge:
    if name := config.current().judge:
        return judge_named(name)
    if _client:
        return _client
    if url := os.environ.get("MERIT_API_BASE_URL"):
        return ApiClient(url)
    return judge_named("local")


def resolve_judge(judge: Judge | str | None = None) -> Judge:
    """The judge to ask, behind the cache and the checks that every judge gets."""
    if judge is None:
        return checked(_chosen())
    return checked(judge_named(judge) if isinstance(judge, str) else judge)


def default_client() -> Client:
    """A client for the server that the settings name, or for this process if they name none."""
    if url := os.environ.get("MERIT_API_BASE_URL"):
        return ApiClient(url)
    judge = judge_named(config.current().judge or "local")
    return judge if isinstance(judge, ApiClient) else InProcessClient(judge)


def judge_name() -> str:
    return _chosen().name


def check_judge() -> None:
    """Raise `UsageError` for settings under which no verdict could be given."""
    for stage in stages_of(config.current().judge or _chosen().name):
        if isinstance(stage, LLMJudge):
            check_price(stage.model)


def budget_exceeded() -> str | None:
    """Why paid calls were stopped, if they were."""
    return budget.exceeded()


def spent_here() -> float:
    """US dollars that this process has paid to judges."""
    return budget.spent


async def close_judges() -> None:
    """Close connections and the cache. A later call opens them again."""
    await network.close()
    close_caches()
