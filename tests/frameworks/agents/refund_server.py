"""An MCP server with the shop's one tool."""

from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def refund(order: int) -> str:
    """Refund an order."""
    return f"refunded {order}"


if __name__ == "__main__":
    server.run()
