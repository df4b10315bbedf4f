"""A session on the official SDK's server, over stdio or over HTTP on loopback."""

import asyncio
import signal
import socket
from base64 import b64encode
from collections.abc import Callable
from typing import Any

import uvicorn
from mcp import stdio_server, types
from mcp.server.lowlevel import Server

from phoneworld.errors import InputError
from phoneworld.mcp_server.session import GUIDE, Session
from phoneworld.version import VERSION

LOOPBACK = "127.0.0.1"


def sdk_server(session: Session) -> Server[Any]:
    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        tools = (
            types.Tool(name=t.name, description=t.description, input_schema={**t.parameters}) for t in session.tools
        )
        return types.ListToolsResult(tools=list(tools))

    # It never awaits, so calls that arrive together are taken one at a time.
    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        reply = session.call(params.name, params.arguments or {})
        content: list[types.ContentBlock] = [types.TextContent(text=reply.text)]
        if reply.jpeg:
            content.append(types.ImageContent(data=b64encode(reply.jpeg).decode(), mime_type="image/jpeg"))
        return types.CallToolResult(content=content, is_error=reply.failed)

    return Server("phoneworld", version=VERSION, instructions=GUIDE, on_list_tools=list_tools, on_call_tool=call_tool)


def serve_stdio(session: Session, on_signal: Callable[[], None]) -> None:
    """Returns when the client hangs up. The read of stdin cannot be cancelled, so `on_signal` has to exit."""

    async def serve() -> None:
        server, loop = sdk_server(session), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(on_signal))
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    asyncio.run(serve())


def serve_http(session: Session, port: int, on_listening: Callable[[str], None]) -> None:
    """Returns on Ctrl-C. The SDK refuses requests that name another host or come from another site's page."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port} ({error.strerror})") from None
    app = sdk_server(session).streamable_http_app(json_response=True, stateless_http=True, host=LOOPBACK)
    with listener:
        on_listening(f"http://{LOOPBACK}:{listener.getsockname()[1]}/mcp")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)).run([listener])
