"""The tool is on an MCP server. The framework and the MCP client each make a span for it."""

import os
import sys
from pathlib import Path

from fastmcp.client.transports import StdioTransport
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.openai import OpenAIChatModel
from shop import GPT, checked

Agent.instrument_all()
SERVER = str(Path(__file__).with_name("refund_server.py"))


async def awaited(protocol, prompt):
    child = StdioTransport(
        sys.executable, [SERVER], dict(os.environ), keep_alive=False, log_file=Path("mcp.log")
    )
    tools = MCPToolset(child, init_timeout=120)
    return (await Agent(OpenAIChatModel(GPT), toolsets=[tools]).run(prompt)).output


merit_agent = checked(["OpenAI chat"], {"async": awaited})
