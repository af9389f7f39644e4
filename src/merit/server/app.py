"""The routes of the predicate API."""

import dataclasses
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.verdicts import Judge
from merit.core.secrets.masking import mask
from merit.core.version import VERSION
from merit.judges import reasoning
from merit.judges.remote import wire
from merit.judges.selection import close_judges
from merit.server.gate import Gate, Refusal, refusal

_REFUSALS = {
    401: "The key is missing or wrong.",
    413: "The body is too large.",
    422: "The request is not valid (`invalid_request`), or its text is beyond the judge (`beyond_judge`).",
    429: "The queue is full. `Retry-After` says when to ask again.",
    502: "The judge failed, after any retries of its own.",
}


def make_app(judge: Judge, key: str) -> FastAPI:
    # The pages of documentation would load their scripts from another host.
    app = FastAPI(title="Merit predicate API", version=VERSION, docs_url=None, redoc_url=None, lifespan=_life)
    app.add_middleware(Gate, key=key)
    app.add_exception_handler(RequestValidationError, _invalid)
    app.add_exception_handler(HTTPException, _invalid)

    @app.get("/health", operation_id="health")
    async def health() -> dict[str, str]:
        """Answers while the server is up. It needs no key, and does not ask the judge."""
        return {"status": "ok", "version": VERSION, "judge": judge.name}

    @app.post(
        wire.ROUTE,
        operation_id="evaluate",
        response_model=wire.Reply,
        responses={status: {"model": Refusal, "description": text} for status, text in _REFUSALS.items()},
        # This only describes the key in the OpenAPI document; the gate has checked it.
        dependencies=[Depends(HTTPBearer(auto_error=False))],
    )
    async def evaluate(request: wire.Request) -> Response:
        """Judge one assertion."""
        try:
            question = request.question()
        except ValueError as error:
            return refusal(422, "invalid_request", str(error))
        token = reasoning.declined.set(request.enable_reasoning is False)
        try:
            result = await judge.evaluate(question)
        except BeyondJudgeError as error:
            return refusal(422, "beyond_judge", mask(str(error)))
        except JudgeError as error:
            # The judge has had its retries, and a client's own would multiply them.
            return refusal(502, "judge_error", mask(str(error)), {"X-Should-Retry": "false"})
        finally:
            reasoning.declined.reset(token)
        reply = dict(wire.reply_to(question, mask(result)))
        # As ASCII, since evidence may quote a lone surrogate, which UTF-8 cannot carry.
        return Response(json.dumps(reply, default=dataclasses.asdict), media_type="application/json")

    return app


@asynccontextmanager
async def _life(app: FastAPI) -> AsyncIterator[None]:
    yield
    await close_judges()


async def _invalid(request: Request, error: Exception) -> Response:
    """FastAPI's own reply would quote the whole request."""
    if isinstance(error, HTTPException):
        return refusal(error.status_code, "invalid_request", error.detail, error.headers)
    assert isinstance(error, RequestValidationError)
    if isinstance(error.body, bytes):
        return refusal(422, "invalid_request", "send a JSON object, with `Content-Type: application/json`")
    problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
    return refusal(422, "invalid_request", "; ".join(problems))
