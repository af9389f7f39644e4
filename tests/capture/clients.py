"""Each HTTP client, as an async generator of a POST's status and then the pieces of its body."""

import asyncio
import io
import urllib.error
import urllib.request

import aiohttp
import httpx
import httpx2
import requests
import urllib3

JSON = {"content-type": "application/json"}


def sync_httpx(url, body, http=httpx):
    with http.Client(verify=False) as client, client.stream("POST", url, content=body, headers=JSON) as reply:
        yield reply.status_code
        yield from reply.iter_bytes()


def with_requests(url, body):
    with requests.post(url, io.BytesIO(body), headers=JSON, stream=True) as reply:
        yield reply.status_code
        yield from reply.iter_content(None)


def with_urllib3(url, body):
    with urllib3.PoolManager(retries=False) as pool:
        reply = pool.request("POST", url, body=body, headers=JSON)
        yield from (reply.status, reply.data)


def with_urllib(url, body):
    try:
        reply = urllib.request.urlopen(urllib.request.Request(url, body, JSON))
    except urllib.error.HTTPError as refusal:
        reply = refusal
    with reply:
        yield reply.status
        yield from iter(reply.readline, b"")


def in_a_thread(client, *more):
    async def post(url, body):
        pieces = client(url, body, *more)
        try:
            while (piece := await asyncio.to_thread(next, pieces, None)) is not None:
                yield piece
        finally:
            pieces.close()

    return post


async def async_httpx(url, body):
    async with httpx2.AsyncClient(verify=False) as client, client.stream("POST", url, content=body) as reply:
        yield reply.status_code
        async for piece in reply.aiter_bytes():
            yield piece


async def with_aiohttp(url, body):
    async with (
        aiohttp.ClientSession() as session,
        session.post(url, data=io.BytesIO(body), headers=JSON) as reply,
    ):
        yield reply.status
        async for piece in reply.content.iter_any():
            yield piece


CLIENTS = {
    "httpx": in_a_thread(sync_httpx),
    "httpx2": in_a_thread(sync_httpx, httpx2),
    "async httpx2": async_httpx,
    "requests": in_a_thread(with_requests),
    "urllib3": in_a_thread(with_urllib3),
    "urllib": in_a_thread(with_urllib),
    "aiohttp": with_aiohttp,
}
