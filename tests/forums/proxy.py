"""The practice forum, with fault injection in its responses."""

from contextlib import contextmanager

from flask import Response, request

from tests.forums.contract.platforms import PASSWORD, PracticePlatform
from tests.forums.fakes.server import SECRET


class FaultyPracticeSite(PracticePlatform):
    def __init__(self):
        super().__init__()
        self.request_lines, self._rules = [], []
        self.app.after_request(self._apply_rules)

    def alter_response(self, request_line, change, times=1):
        """`change` receives the page for a request such as "GET /thread", and returns a page or a Response."""
        self._rules += [(request_line, change)] * times

    def replace_text(self, request_line, old, new, times=1):
        self.alter_response(request_line, lambda page: page.replace(old, new), times)

    def override_response(self, request_line, status, body="", times=1, **headers):
        header_values = {name.replace("_", "-"): value for name, value in headers.items()}
        self.alter_response(request_line, lambda _: Response(body, status, header_values), times)

    def count_requests(self, request_line):
        return sum(line.startswith(request_line) for line in self.request_lines)

    def _apply_rules(self, response):
        self.request_lines.append(line := f"{request.method} {request.full_path}")
        if rule := next((rule for rule in self._rules if line.startswith(rule[0])), None):
            self._rules.remove(rule)
            changed = rule[1](response.get_data(as_text=True))
            if isinstance(changed, Response):
                return changed
            response.set_data(changed)
        return response


@contextmanager
def run_faulty_site(monkeypatch):
    monkeypatch.setenv(PASSWORD, SECRET)
    with FaultyPracticeSite().run_server() as site:
        yield site
