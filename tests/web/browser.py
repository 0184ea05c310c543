"""Fixtures that drive the dashboard in Chromium. The test's own thread runs the worker."""

import shutil
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager
from threading import Thread

import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server

from modbot.config import WebConfig
from modbot.practice.in_memory_game import TAG
from modbot.practice.server import serve_app
from modbot.web.app import create_app
from tests.web.clients import ROLES, create_link, deal_game, save_database

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
LONG_NAME = "TheLongestUnbrokenNameThatAForumAllows"
TIMEOUT_MS = 30_000


@pytest.fixture(scope="session")
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (executable := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on the PATH")
    playwright.expect.set_options(timeout=TIMEOUT_MS)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=executable)


class LiveDashboard:
    def __init__(self, chromium, stack, directory):
        self.chromium, self.stack, self.directory = chromium, stack, directory
        self.game = deal_game(roles=ROLES | {LONG_NAME: "Townie"})
        save_database(directory)
        self.latency_seconds, self.request_urls, self.console_errors = 0, [], []
        self.app = create_app(self.game.worker.config)
        self.url = stack.enter_context(serve_app(self._respond_with_latency))

    def _respond_with_latency(self, environ, start_response):
        response = self.app(environ, start_response)
        time.sleep(self.latency_seconds * (environ["REQUEST_METHOD"] == "POST"))
        return response

    def start_tls_proxy(self, prefix):
        self.url = self.stack.enter_context(serve_tls_proxy(self.url, prefix, self.directory))
        self.app = create_app(self.game.worker.config.model_copy(update={"web": WebConfig(public_url=self.url)}))

    def open_page(self, viewport=PHONE):
        """Return a page in a new browser context, which has its own cookies."""
        context = self.stack.enter_context(self.chromium.new_context(viewport=viewport, ignore_https_errors=True))
        page = context.new_page()
        page.on("request", lambda request: self.request_urls.append(request.url))
        page.on("console", lambda message: "status of 4" in message.text or self.console_errors.append(message.text))
        page.on("pageerror", lambda error: self.console_errors.append(error.message))
        return page

    def open_link(self, name, viewport=PHONE, tag=TAG):
        page = self.open_page(viewport)
        page.goto(create_link(self.game, name, WebConfig(public_url=self.url), tag))
        return page

    def sign_in(self, name, viewport=PHONE, tag=TAG):
        page = self.open_link(name, viewport, tag)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_text(f"Signed in as {name}").wait_for()
        return page

    def run_worker(self, page, waiting_text="Waiting for the bot"):
        """Wait until `page` shows `waiting_text`, run the worker, and wait for the page to reload by itself."""
        heading = page.get_by_role("heading", name=waiting_text)
        heading.wait_for()
        self.game.advance_time("1m")
        heading.wait_for(state="detached")


@contextmanager
def serve_tls_proxy(target_url, prefix, directory):
    """Yield the URL of a loopback HTTPS proxy that strips `prefix` and forwards to `target_url`."""
    if not shutil.which("openssl"):
        pytest.skip("there is no openssl on the PATH")
    pem = str(directory / "proxy.pem")
    options = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run(["openssl", "req", "-x509", *options, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    proxy = ProxyMiddleware(NotFound(), {prefix: {"target": target_url, "remove_prefix": True}})
    server = make_server("127.0.0.1", 0, proxy, threaded=True, ssl_context=tls)
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"https://127.0.0.1:{server.port}{prefix}"
    finally:
        server.shutdown()
        server.server_close()


@pytest.fixture
def dashboard(chromium, tmp_path):
    with ExitStack() as stack:
        live_dashboard = LiveDashboard(chromium, stack, tmp_path)
        yield live_dashboard
    assert live_dashboard.console_errors == []
    assert [url for url in live_dashboard.request_urls if not url.startswith(live_dashboard.url)] == []


def click_twice(page, label):
    """Press the button `label` twice, the second time while the first request is still in flight."""
    button = page.get_by_role("button", name=label, exact=True)
    with page.expect_event("load"):
        button.evaluate("button => { button.click(); setTimeout(() => button.click(), 150); }")


def move_focus_to(page, locator):
    """Press Tab until `locator` has the focus."""
    element = locator.element_handle()
    for _ in range(80):
        if element.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"{locator} did not get the focus within 80 presses of Tab")


def assert_fits_viewport(page):
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"], page.url
