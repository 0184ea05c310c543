"""Downloads a response within limits of size and time."""

import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

import requests

MAX_PAGE_BYTES = 8_000_000

type _Job = Callable[[], None]


class OversizeError(Exception):
    """The body of a response exceeds MAX_PAGE_BYTES."""


class Downloader:
    """Socket timeouts apply to each read, so a slow response is bounded by waiting for it in another thread.

    The thread is reused, and ends when this object is collected. It is a daemon, so that it never delays an exit.
    """

    def __init__(self) -> None:
        self._jobs: SimpleQueue[_Job | None] | None = None  # of the idle thread

    def download_response(self, send_request: Callable[[], requests.Response], timeout: float) -> requests.Response:
        """Raise TimeoutError unless the whole response arrives within `timeout` seconds."""
        results: SimpleQueue[requests.Response | Exception] = SimpleQueue()
        responses: list[requests.Response] = []

        def run_download() -> None:
            try:
                responses.append(send_request())
                results.put(_download_body(responses[0]))
            except Exception as error:
                results.put(error)

        jobs, self._jobs = self._jobs or self._start_thread(), None
        jobs.put(run_download)
        try:
            result = results.get(timeout=timeout)
        except Empty:
            jobs.put(None)
            with suppress(IndexError, OSError, RuntimeError, ValueError):
                responses[0].raw.shutdown()  # unblocks the thread
            raise TimeoutError from None
        self._jobs = jobs
        if isinstance(result, Exception):
            raise result
        return result

    def _start_thread(self) -> SimpleQueue[_Job | None]:
        jobs: SimpleQueue[_Job | None] = SimpleQueue()
        threading.Thread(target=_run_jobs, args=[jobs], daemon=True).start()
        weakref.finalize(self, jobs.put, None).atexit = False
        return jobs


def _run_jobs(jobs: SimpleQueue[_Job | None]) -> None:
    while job := jobs.get():
        job()
        del job  # it refers to the downloader's owner, which must remain collectable


def _download_body(response: requests.Response) -> requests.Response:
    body = bytearray()
    with response:
        for chunk in response.iter_content(65536):
            body += chunk
            if len(body) > MAX_PAGE_BYTES:
                raise OversizeError
    response._content = bytes(body)
    return response
