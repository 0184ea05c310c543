"""Runs the enabled content detectors on a player's post or private message."""

from dataclasses import dataclass

from modbot.audit.archive import Archive
from modbot.audit.ciphers import detect_encoded_text
from modbot.audit.hidden import detect_hidden_text
from modbot.audit.impersonation import detect_impersonation
from modbot.audit.quote_attribution import KnownNames
from modbot.audit.quoting import QuoteChecker
from modbot.audit.violations import Violation
from modbot.parsing.body import Body
from modbot.rules.conduct import Conduct


@dataclass(slots=True)
class ContentChecker:
    conduct: Conduct
    archive: Archive
    people: KnownNames
    vocabulary: str = ""  # game-specific words, for cipher detection

    def check_body(self, body: Body, author: str, recipients: frozenset[str] = frozenset()) -> list[Violation]:
        """`author` and `recipients` are account ids. `recipients` is empty for a public post."""
        conduct = self.conduct
        violations = [
            conduct.no_quoting != "nothing" and self._create_quote_checker(author, recipients).check_body(body),
            conduct.hidden_text == "banned" and detect_hidden_text(body),
            conduct.encoded_text == "banned" and detect_encoded_text(body.text, self.vocabulary),
            conduct.posing_as_host == "banned" and detect_impersonation(body),
        ]
        return [violation for violation in violations if violation]

    def check_relay(self, text: str, author: str, recipients: frozenset[str]) -> list[Violation]:
        """Check relayed `text`. Relays are unstyled and attributed, so hidden text and impersonation do not apply."""
        violations = [
            self.conduct.no_quoting != "nothing" and self._create_quote_checker(author, recipients).check_text(text),
            self.conduct.encoded_text == "banned" and detect_encoded_text(text, self.vocabulary),
        ]
        return [violation for violation in violations if violation]

    def _create_quote_checker(self, author: str, recipients: frozenset[str]) -> QuoteChecker:
        return QuoteChecker(self.archive, author, self.conduct.no_quoting == "private", self.people, recipients)
