"""The practice forum's pages behind a `Network`, for the real scraper. Requests reach it with no socket."""

import re
from contextlib import contextmanager
from datetime import datetime
from http.client import HTTPMessage
from io import BytesIO
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse
from werkzeug.test import Client
from werkzeug.wrappers import Response

from modbot.practice.site import create_practice_app
from tests.faults.network import WorkerKilled

URL, ZONE = "http://practice.invalid/", "America/New_York"
# The forum shows local times without a zone, as most do, so the hour that daylight saving repeats is ambiguous.
PROFILE = 'extends = "practice"\n[limits]\ncan_skip_time = false\n[times]\nformats = ["%Y-%m-%d %H:%M:%S"]\n'
MAINTENANCE = "<html><head><title>Back soon</title></head><body><h1>Down for maintenance</h1></body></html>"
REJECTION = '<html><head><meta content="modbot practice forum"></head><body><p class="error">{}</p></body></html>'


class FaultyHttp:
    def __init__(self, world, network):
        self.world, self.network, self.random = world, network, network.random
        self.client = Client(create_practice_app(world), use_cookies=False)

    @contextmanager
    def intercept_requests(self):
        with patch.object(HTTPAdapter, "send", lambda adapter, request, **_: self._send(adapter, request)):
            yield

    def _send(self, adapter, request):
        try:
            response = self._respond(request)
        except WorkerKilled:  # this runs in a download thread; the worker's own thread dies at its next step
            raise requests.ConnectionError from None
        body = re.sub(rb'datetime="([^"]+)"', _format_local_time, response.get_data())
        response.date, response.content_length = self.world.get_time(), len(body)
        message = HTTPMessage()
        for name, value in response.headers:
            message[name] = value
        original = SimpleNamespace(msg=message, isclosed=lambda: True, close=lambda: None)  # holds the cookies
        raw = HTTPResponse(
            BytesIO(body),
            list(response.headers),
            response.status_code,
            preload_content=False,
            original_response=original,
        )
        return adapter.build_response(request, raw)

    def _forward(self, request):
        return self.client.open(request.url, method=request.method, headers=dict(request.headers), data=request.body)

    def _respond(self, request):
        path, body = urlsplit(request.url).path, request.body or ""
        is_write, is_mail = request.method == "POST" and path != "/login", path.startswith("/message")
        lane = ("pm" if is_mail else "post") if is_write else "inbox" if is_mail else "thread"
        lane = "inbox" if lane == "pm" and path != "/messages/new" else lane
        recipients = parse_qs(body if isinstance(body, str) else body.decode()).get("member", [""])[0].split(", ")
        match fault := self.network.choose_fault(lane, recipients, is_thread_page=not is_write and "/thread" in path):
            case None:
                if self.random.random() < 0.002:
                    self.client.application.config["LOGINS"].clear()
                response = self._forward(request)
                self.network.check_kill()
                return response
            case "rate_limit":
                return Response("Slow down", self.random.choice([429, 503]), {"Retry-After": "30"})
            case "flood" | "full_inbox":
                wait = f"You must wait {self.network.get_write_delay()} seconds."
                reason = wait if fault == "flood" else "That member's inbox is full."
                return Response(REJECTION.format(reason), 400, mimetype="text/html")
            case "timeout_sent":
                self._forward(request)
            case "timeout_sent_later":
                self.world.schedule(self.random.randint(20, 900), self._forward, request)
        return self._fail(request, can_truncate=not is_write and not self.network.outage)

    def _fail(self, request, *, can_truncate):
        kind = self.random.choice(["timeout", "drop", "error", "maintenance", *(["truncation"] * can_truncate)])
        self.network.injected[f"http_{kind}"] += 1
        if kind == "truncation":
            response = self._forward(request)
            response.data = response.data[: int(len(response.data) * self.random.uniform(0.1, 0.95))]
            return response
        if kind in ("timeout", "drop"):
            raise requests.ReadTimeout() if kind == "timeout" else requests.ConnectionError()
        return Response("Bad gateway", 502) if kind == "error" else Response(MAINTENANCE, mimetype="text/html")


def _format_local_time(match):
    return f'datetime="{datetime.fromisoformat(match[1].decode()).astimezone(ZoneInfo(ZONE)):%F %T}"'.encode()
