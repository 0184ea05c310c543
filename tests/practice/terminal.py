import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager


def wait_until(get_result, timeout=300):
    deadline = time.monotonic() + timeout
    while not (result := get_result()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class ProcessTerminal:
    def __init__(self, process, file):
        self.process, self.file, self._read = process, file, 0

    @property
    def text(self):
        return self.file.read_text(encoding="utf-8", errors="replace")

    def expect_output(self, pattern):
        """Waits for the first match of `pattern` after the previous match."""

        def find_match():
            has_exited, match = self.process.poll() is not None, re.compile(pattern).search(self.text, self._read)
            assert match or not has_exited, self.text
            return match

        self._read = (match := wait_until(find_match)).end()
        return match

    def press_enter(self):
        self.process.stdin.write(b"\n")


@contextmanager
def run_modbot(directory, *arguments, env=None):
    """Runs `modbot` with `arguments` in a subprocess."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores Ctrl-C, and so would its child
    file = directory / f"{arguments[0]}.txt"
    with file.open("wb") as output:
        command = [sys.executable, "-X", "utf8", "-m", "modbot", *arguments]
        streams = {"stdin": subprocess.PIPE, "stdout": output, "stderr": output}
        with subprocess.Popen(command, bufsize=0, cwd=directory, env=env, **streams) as process:
            try:
                yield ProcessTerminal(process, file)
            finally:
                process.kill()
