"""Real gRPC and WebSocket clients, aimed at a loopback server that speaks neither."""

import contextlib

import grpc
import websockets
from shop import URL


def merit_grpc():
    with grpc.insecure_channel(URL.removeprefix("http://")) as channel:
        channel.unary_unary("/google.ai.generativelanguage.v1beta.GenerativeService/GenerateContent")


async def merit_websocket():
    with contextlib.suppress(websockets.InvalidHandshake):
        await websockets.connect(f"{URL.replace('http', 'ws')}/v1/realtime", proxy=None)
