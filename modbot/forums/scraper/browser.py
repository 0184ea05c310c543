"""Opens a forum's pages as a logged-in member, submits its forms, and classifies the responses."""

import time
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import cached_property
from urllib.parse import quote
from zoneinfo import ZoneInfo

import requests

from modbot.config import SiteConfig, read_secret
from modbot.forums.forum import (
    ForumError,
    ForumUnavailableError,
    InterventionRequiredError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.forums.scraper.document import Element
from modbot.forums.scraper.forms import fill_form
from modbot.forums.scraper.layout import FormAction, MemberLayout, OutcomeRule, ScraperProfile
from modbot.forums.scraper.outcomes import Outcome, build_outcome_error, find_error_text, match_outcome
from modbot.forums.scraper.page import HtmlPage, extract_first
from modbot.forums.scraper.selection import has_match, select_first
from modbot.forums.session import CrossOriginError, RetryableError, SiteSession
from modbot.records import Account

MAX_FAILED_LOGINS = 3
CHALLENGE_SELECTOR = ".g-recaptcha, .h-captcha, .cf-turnstile, #challenge-form, input[autocomplete=one-time-code]"
CHALLENGE = Outcome(OutcomeRule(result="challenge", select=CHALLENGE_SELECTOR), "")
type FormValues = Mapping[str, str]


def format_url(template: str, **values: object) -> str:
    return template.format_map({key: quote(str(value), safe="") for key, value in values.items()})


class Browser:
    def __init__(self, site: SiteConfig, layout: ScraperProfile) -> None:
        self.site, self.layout = site, layout
        self.session = SiteSession(site, layout.limits)
        self.host = self.session.host
        self.zone = ZoneInfo(site.account_timezone)
        self._fatal_error: InterventionRequiredError | None = None  # once set, no further request is made
        self._failed_login_count = 0

    @property
    def members(self) -> MemberLayout:
        if not self.site.username:
            raise RequestRejectedError(f"This needs an account on {self.host}. Set the site's username in config.toml.")
        if not self.layout.members:
            raise RequestRejectedError(
                f'The profile "{self.site.parser}" can only read as a guest. Remove the site\'s username.'
            )
        return self.layout.members

    @cached_property
    def own_account(self) -> Account:
        members = self.members
        page = self.open_page("")
        if not (own_id := extract_first(page.root, members.my_id)):
            raise self.build_page_error(page, "a page that shows the account's id (members.my_id in the profile)")
        return Account(own_id, extract_first(page.root, members.my_name) or self.site.username)

    def open_page(self, url: str) -> HtmlPage:
        """Return a complete page of this forum. If the site has a username, it is never a guest's view."""
        if self._fatal_error:
            raise self._fatal_error
        page = self._fetch_page(url)
        if self._is_guest(page):
            is_accepted = self._submit_login()
            page = self._fetch_page(url)
            if self._is_guest(page):
                # An unrecognised response to the login may be a rejected password, which must not be sent twice.
                self._failed_login_count += 1 if is_accepted else MAX_FAILED_LOGINS
                problem = f"{self.host} still treats {self.site.username} as a guest after its login."
                if self._failed_login_count < MAX_FAILED_LOGINS:
                    raise ForumUnavailableError(problem)
                raise self._stop_session(
                    f"{problem} Log in with a browser to see why, and check members.logged_in in the profile."
                )
        self._failed_login_count = 0
        return page

    def open_form(self, action: FormAction, values: FormValues) -> HtmlPage:
        """Return the last page of `action` that can be opened without changing anything."""
        page = self.open_page(format_url(action.address, **values))
        if action.follow:
            if not (link := page.find_link(action.follow)):
                raise self._build_missing_control_error(page, action, f'the link "{action.follow}"')
            if not action.form:
                return page
            page = self.open_page(link)
        self.get_form(page, action)
        return page

    def get_form(self, page: HtmlPage, action: FormAction) -> Element:
        if (form := select_first(page.root, action.form)) is None:
            raise self._build_missing_control_error(page, action, f'the form "{action.form}"')
        if self._has_captcha(form):
            raise self._build_error(CHALLENGE)
        return form

    def submit_form(self, page: HtmlPage, action: FormAction, values: Sequence[FormValues]) -> HtmlPage:
        """Complete `action` from `page`, and return the response. `fill` is applied once for each item of `values`."""
        if not action.form:
            return self._parse_response(self.session.send_write(page.find_link(action.follow), "GET"))
        form = self.get_form(page, action)
        target = page.resolve_url(form.get("action", ""))
        if not self.session.is_same_origin(target):
            raise CrossOriginError(self.host, target)
        time.sleep(self.layout.form_age.total_seconds())
        response_page = self._parse_response(self.session.send_write(target, data=fill_form(form, action, values)))
        return self.submit_form(response_page, action.confirm, values) if action.confirm else response_page

    def verify_write(self, response_page: HtmlPage, action: FormAction, flood_interval: timedelta) -> None:
        """Return only if `response_page` confirms the write."""
        if outcome := match_outcome(response_page, action.outcomes + self.layout.outcomes):
            if outcome.rule.result != "done":
                raise self._build_error(outcome, flood_interval)
        elif not response_page.redirect and (text := find_error_text(response_page, self.layout.error)):
            raise RequestRejectedError(f'{self.host} refused: "{text}"')
        else:
            raise UnconfirmedWriteError(
                f"{self.host} neither confirmed nor rejected the message (HTTP status {response_page.status})."
            )

    def build_page_error(self, page: HtmlPage, expected: str, action: FormAction | None = None) -> ForumError:
        """Return the error for a page that lacks `expected`. With `action`, any error message is a rejection."""
        outcome = match_outcome(page, (action.outcomes if action else ()) + self.layout.outcomes)
        if outcome and outcome.rule.result not in ("done", "held"):
            return self._build_error(outcome)
        text = find_error_text(page, self.layout.error)
        if text and (action or page.status in (403, 404)):
            return RequestRejectedError(f'{self.host} refused: "{text}"')
        if page.status in (403, 404):
            return RequestRejectedError(f"{self.host} refused the request for {expected} (HTTP status {page.status}).")
        return ForumUnavailableError(
            f"{self.host} sent something other than {expected}" + (f': "{text}"' if text else ".")
        )

    def _fetch_page(self, url: str) -> HtmlPage:
        return self.session.retrying(self._fetch_page_once, url)

    def _fetch_page_once(self, url: str) -> HtmlPage:
        page = self._parse_response(self.session.read_url_once(url))
        if not has_match(page.root, self.layout.detect):
            raise self._build_foreign_page_error(page)
        if not page.complete:
            raise RetryableError(f"{self.host} sent only part of a page.")
        if outcome := match_outcome(page, [rule for rule in self.layout.outcomes if rule.result == "intervention"]):
            raise self._build_error(outcome)
        return page

    def _build_foreign_page_error(self, page: HtmlPage) -> ForumError:
        outcome = match_outcome(page, self.layout.outcomes)
        if has_match(page.root, CHALLENGE_SELECTOR) or (outcome and outcome.rule.result == "challenge"):
            return self._build_error(CHALLENGE)
        return ForumUnavailableError(
            f"{self.host} sent a page that is not the forum's (HTTP status {page.status})."
            f' It may be down for maintenance, or the site\'s url or parser ("{self.site.parser}") may be wrong.'
        )

    def _parse_response(self, response: requests.Response) -> HtmlPage:
        return HtmlPage.from_response(response, self.session.clock.get_time())

    def _is_guest(self, page: HtmlPage) -> bool:
        return bool(self.site.username) and select_first(page.root, self.members.logged_in) is None

    def _has_captcha(self, form: Element) -> bool:
        return has_match(form, CHALLENGE_SELECTOR) or has_match(form, self.layout.captcha)

    def _build_missing_control_error(self, page: HtmlPage, action: FormAction, expected: str) -> ForumError:
        """A normal page that lacks a link or a form means that the account lacks the permission."""
        has_message = match_outcome(page, action.outcomes + self.layout.outcomes) or find_error_text(
            page, self.layout.error
        )
        if page.status == 200 and not has_message and (action.follow or has_match(page.root, self.layout.posts.select)):
            return RequestRejectedError(f"{self.host} does not offer this action to {self.site.username}.")
        return self.build_page_error(page, expected, action)

    def _submit_login(self) -> bool:
        """Return whether the response indicates that the login was accepted."""
        if (login := self.layout.login) is None:
            raise RequestRejectedError(f'The profile "{self.site.parser}" has no [login] table.')
        values = {"username": self.site.username, "password": read_secret(self.site.password_env, "password_env")}
        try:
            response_page = self.submit_form(self._fetch_page(login.address), login, [values])
            if not (response_page.redirect or has_match(response_page.root, self.layout.detect)):
                raise self._build_foreign_page_error(response_page)
        except UnconfirmedWriteError as error:
            raise ForumUnavailableError(f"{self.host} did not respond to the login.") from error
        except RequestRejectedError as error:  # it concerns the login page, not the page that the caller requested
            raise ForumUnavailableError(str(error)) from None
        if (login_form := select_first(response_page.root, login.form)) and self._has_captcha(login_form):
            raise self._build_error(CHALLENGE)
        outcome = match_outcome(response_page, login.outcomes)
        if outcome and outcome.rule.result not in ("done", "refused"):
            raise self._build_error(outcome)
        if outcome.rule.result == "refused" if outcome else login_form:
            raise self._stop_session(
                f"{self.host} rejected the name or password of {self.site.username}. Correct them and restart modbot."
                " It does not retry, because repeated failures trigger a CAPTCHA."
            )
        return bool(outcome or response_page.redirect)

    def _build_error(self, outcome: Outcome, flood_interval: timedelta = timedelta()) -> ForumError:
        error = build_outcome_error(self.host, outcome, flood_interval)
        return self._stop_session(str(error)) if isinstance(error, InterventionRequiredError) else error

    def _stop_session(self, problem: str) -> InterventionRequiredError:
        self._fatal_error = InterventionRequiredError(problem)
        return self._fatal_error
