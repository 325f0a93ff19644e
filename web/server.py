"""Shows a built site on this machine."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar

from web.shell import BuildError

# Not "localhost": there, pygbag's loader looks for its own development server.
ADDRESS = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    # Python takes these from the system, and Windows often has them wrong.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *message: Any, **_: Any) -> None:
        """Say nothing of each request."""


def serve(folder: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer((ADDRESS, port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on port {port} ({error}): try another --port") from None
    with server:
        print(f"Open http://{ADDRESS}:{server.server_port}/arcade.html (Ctrl+C stops)", flush=True)
        server.serve_forever()
