"""What every judge gets: the rules on empty text, the cache, and a verdict or a `JudgeError`."""

import asyncio
import dataclasses
import inspect

from merit import config
from merit.core.errors import JudgeError
from merit.core.records.question import Question, definition_for
from merit.core.records.verdicts import Judge, PredicateResult
from merit.core.runtime.running import judging
from merit.core.secrets.masking import mask
from merit.judges.cache.flights import flights
from merit.judges.cache.keys import key_of
from merit.judges.cache.verdicts import VerdictCache, open_cache
from merit.judges.chunk_spans import name_chunks
from merit.judges.reasoning import wants_reasoning


class CheckedJudge:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge

    @property
    def name(self) -> str:
        return self._judge.name

    async def evaluate(self, question: Question) -> PredicateResult:
        if (settled := definition_for(question).if_empty(question)) is not None:
            return dataclasses.replace(settled, judge=self.name)
        settings = config.current()
        # Without the cache each call is a fresh sample, so identical ones are not joined either.
        if settings.no_cache or isinstance(self._judge, CheckedJudge):
            return await self._ask(question)
        if (key := key_of(self._judge, question, wants_reasoning(settings))) is None:
            return await self._ask(question)
        cache = open_cache(settings.cache_megabytes)
        if (known := cache.get(key)) is not None:
            return known
        return await flights.share(key, lambda: self._ask_and_keep(question, key, cache))

    async def _ask_and_keep(self, question: Question, key: bytes, cache: VerdictCache) -> PredicateResult:
        # Another thread's identical call may have ended since the first look.
        if (result := cache.get(key)) is None:
            result = await self._ask(question)
            cache.put(key, result)
        return result

    async def _ask(self, question: Question) -> PredicateResult:
        token = judging.set(True)
        try:
            answer = self._judge.evaluate(question)
            result: object = await answer if inspect.isawaitable(answer) else answer
        except JudgeError:
            raise
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if isinstance(error, asyncio.CancelledError) and _being_cancelled():
                raise
            raise JudgeError(mask(f"the judge {self.name} raised {type(error).__name__}: {error}")) from error
        finally:
            judging.reset(token)
        if not isinstance(result, PredicateResult):
            raise JudgeError(f"the judge {self.name} returned {type(result).__name__}, not a PredicateResult")
        result = name_chunks(result, question)
        return result if result.judge else dataclasses.replace(result, judge=self.name)


def _being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0


def checked(judge: Judge) -> CheckedJudge:
    if isinstance(judge, CheckedJudge):
        return judge
    if isinstance(judge, type):
        raise TypeError(f"a judge must be an instance: write {judge.__name__}(), not {judge.__name__}")
    if not (isinstance(getattr(judge, "name", None), str) and callable(getattr(judge, "evaluate", None))):
        raise TypeError(
            f"a judge needs a `name` that is text and `async def evaluate(self, question)`; "
            f"this {type(judge).__name__} lacks them"
        )
    return CheckedJudge(judge)
