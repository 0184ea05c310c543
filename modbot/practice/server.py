"""Serves a web app on loopback, in the background, for as long as a `with` block lasts."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from modbot.errors import ModbotError


@contextmanager
def serve_app(app: WSGIApplication, port: int = 0) -> Iterator[str]:
    """Yield the server's base URL. `port` 0 selects a free port."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # Waitress warns of each queued request
    sockets: dict[int, Any] = {}
    try:
        server: Any = create_server(app, sockets, host="127.0.0.1", port=port)
    except OSError as error:
        wasyncore.close_all(sockets)
        raise ModbotError(
            f"Cannot listen on port {port}: {error.strerror}. Stop what uses it, or change it in config.toml."
        ) from None
    loop = Thread(target=server.run, daemon=True)
    loop.start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}/"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))
        loop.join()
