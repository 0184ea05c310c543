"""Parses the marked text of a PM that is relayed and never obeyed: chat, whispers, questions and reports."""

import re

from modbot.engine import queries
from modbot.engine.commands import Command, ContactHosts, Order, ParseFailure, SendChat, Whisper
from modbot.parsing.host_requests import classify_request
from modbot.parsing.orders.sender import NOT_A_SEAT, MessageSender
from modbot.parsing.requests import Report
from modbot.parsing.roster import split_leading_name

_PRISONER = r"(?:him|her|them|(?:the|my) prisoner)"
_FOR_HOSTS = r"(?! (?:for|to) (?:you|(?:the )?(?:mod|host)))"


class ChatParser:
    def __init__(self, sender: MessageSender) -> None:
        self._sender = sender
        self._message_verbs = {
            word: verb
            for verb, ability in sender.abilities.items()
            if ability.message
            for word in (verb, *ability.aliases)
            if verb in sender.own_powers
        }
        words = ["say", "whisper", "ask", "report", *["answer", "answers"] * queries.has_interrogation(sender.rules)]
        words = [*(word for word in words if word not in sender.own_powers), *map(re.escape, self._message_verbs)]
        if sender.interrogation_verbs:
            words[:0] = [f"ask {_PRISONER}", rf"(?:my )?questions?(?: for {_PRISONER})?{_FOR_HOSTS}"]
        markers = "|".join(words)
        self.marker = re.compile(rf"(?:\d\.|[/#!*-]*+) ?(?P<word>{markers})(?:(?P<colon> ?:) ?| |$)", re.IGNORECASE)
        self.inline_marker = re.compile(rf"(?:[.,;!]|\band) (?=(?:{markers})(?:[: ]|$))", re.IGNORECASE)

    def parse_chat(self, word: str, text: str) -> Command | Report:
        """Return the command for `text`, which followed the marker `word`."""
        at, by = self._sender.at, self._sender.by
        if not text:
            return ParseFailure(at, by, "needs_text", verb=word.split()[0])
        if (verb := self._message_verbs.get(word)) and not self._sender.abilities[verb].targets:
            return Order(at, by, verb, text=text, source=f"{word} {text}")
        if word == "whisper" or word in self._message_verbs:
            return self._parse_addressed_text(word, text)
        match word:
            case "ask":
                return ContactHosts(at, by, text, "replace" if classify_request(text) == "replace" else "question")
            case "report":
                return Report(text)
            case "say":
                return self._parse_say(text)
            case _:
                return SendChat(at, by, text, interrogation=True)

    def _parse_addressed_text(self, word: str, text: str) -> Command:
        sender, words = self._sender, text.split()
        if words[1:] and words[0].lower() == "to" and not sender.players.find_exact(words[0]):
            del words[0]
        match, rest = split_leading_name(words, sender.players)
        verb = self._message_verbs.get(word)
        # A whisper is delivered at once, so a loose match is not enough for it.
        if match.key is None or match.key == NOT_A_SEAT or (match.certainty == "loose" and not verb):
            reason = "several_names" if match.certainty == "several" else "unknown_name"
            return ParseFailure(
                sender.at, sender.by, reason, text, sender.get_names(match.candidates[:5]), verb or word, bool(verb)
            )
        if rest[1:] and rest[0].lower() in ("and", "&", "+") and sender.players.find_exact(rest[1]):
            return ParseFailure(sender.at, sender.by, "one_hearer", text, verb=verb or word)
        starts = [token.start() for token in re.finditer(r"\S+", text)]
        message = re.sub(r"^[-–—:] ", "", text[starts[-len(rest)] :]) if rest else ""
        if verb:
            return Order(sender.at, sender.by, verb, (match.key,), text=message, source=f"{word} {text}")
        return Whisper(sender.at, sender.by, match.key, message)

    def _parse_say(self, text: str) -> Command:
        sender = self._sender
        rules, state, seat = sender.rules, sender.state, sender.seat
        channels = queries.get_channel_aliases(rules, state, seat.id) if seat else {}
        rooms = queries.get_seat_view(rules, state, seat.id).rooms if seat else ()
        own_keys = {room.key for room in rooms if room.syntax.startswith("say ")}
        for word in sorted(channels, key=len, reverse=True):
            if match := re.match(rf"(?:(?:to|in) )?[\[(]?{re.escape(word)}[\])]?[:,]?\s+", text, re.IGNORECASE):
                if match[0] != f"{word.capitalize()} " or " " in word:
                    return SendChat(sender.at, sender.by, text[match.end() :], channels[word])
                # A capitalized word may start the sentence, so it is kept, and selects only a channel of the sender's.
                return SendChat(sender.at, sender.by, text, channels[word] if channels[word] in own_keys else None)
        words = text.split()
        if words[0].lower() == "to" and split_leading_name(words[1:], sender.players)[0].certainty == "exact":
            return self._parse_addressed_text("whisper", text)
        return SendChat(sender.at, sender.by, text)
