"""Recognizes the requests to the hosts that need special handling: replacing out, and declaring an absence."""

import re
from datetime import datetime, timedelta
from typing import Literal

from modbot.engine.commands import Command, ContactHosts, ParseFailure
from modbot.errors import ModbotError
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.requests import DeclareAbsence, PlayerRequest
from modbot.parsing.times import parse_time

HOST_TITLE = r"(?:co-?)?(?:mod(?:erator)?s?|hosts?|gm|modbot)"
MAX_TIME_WORDS = 8

_START = r"(?:^|(?<=[.!?:,;\n])|(?<=\b(?:and|but) )|(?<=\bso )|(?<=\balso ))\W{0,3}+"
_SENTENCE_START = r"(?:^|(?<=[.!?:,;\n]))\W{0,3}+"
_SUBJECT = r"(?:i(?:['’]?(?:m|ll|d|ve)| am| will| would| have)?\b|can i|could i|may i|please|pls|sorry)"
_FILLERS = (
    r"(?: (?:really|just|also|now|probably|unfortunately|sadly|think|i|i['’]ll|afraid|going"
    r"|gonna|need|needs|have|got|want|like"
    r"|to|must|should|will|ask|asking|be|officially|hereby|please)\b){0,8}+"
)
_REPLACE = re.compile(
    rf"(?:{_SENTENCE_START}(?:need|have to|gotta|must)?|\b{_SUBJECT}){_FILLERS} ?"
    r"(?:(?:replac(?:e|ing)|sub(?:bing)?|swap(?:ping)?|rep(?:ping)?|drop(?:ping)?"
    r"|pull(?:ing)?|bow(?:ing)?)[ -]out(?! (?:a|an|the|my|early)\b)"
    r"|(?:get |(?<=be ))(?:replaced|subbed(?: out)?)(?! in)"
    r"(?=\W*+$|[.,!?;]| (?:out|please|as|because|due|from|in this))"
    r"|request(?:ing)? (?:an? )?(?:replacement|sub)|(?:a )?replacement(?: request|,? please)"
    r"|(?<=need )an? (?:replacement|sub)|(?<=like )a replacement|(?<=want )a replacement"
    r"|(?:quit(?:ting)?|leav(?:e|ing)|withdraw(?:ing)? from) (?:the|this) game"
    r"|(?:can['’]?t|cannot|can no longer|won['’]?t be able to) "
    r"(?:continue|keep playing|play any ?more|finish (?:the|this) game))\b"
    r"|(?<!n['’]t )(?<!not )\b(?:(?:replace|sub) me|(?:replacement|sub|substitute) for me|find me a (?:replacement|sub)"
    r"|take (?:over )?my (?:slot|spot|seat|place))\b",
    re.IGNORECASE,
)
_ABSENCE = re.compile(
    rf"(?:{_START}|\b{_SUBJECT}{_FILLERS} )(?:(?:going|declaring) )?(?:on )?"
    r"(?:v[/\\]?la\b|(?:away|absent|unavailable|offline|out of town|afk)\b"
    r"(?=\W*+$| (?:until|till?|through|thru|for|from|this|over|on|all|to)))",
    re.IGNORECASE,
)
_END_WORD = re.compile(r"\b(?:until|till?|through|thru|to|back(?: on| by)?)\b", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}+"
_DAY = rf"(?:\d\d?(?:st|nd|rd|th|/\d\d?)?|{_MONTH}|{_WEEKDAY}|today|tomorrow|now)"
_DATE_RANGE = re.compile(rf"(?:^|\s){_DAY}(?P<dash> ?[-–—] ?)(?={_DAY}\b)", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[;(\n!?]|\.(?!\d)| - |\b(?:because|so|but)\b", re.IGNORECASE)
_RETURN = re.compile(
    r"\W*+(?:(?:i(?:['’]?m| am) )?back(?: now| from v/?la)?"
    r"|v/?la (?:is )?(?:over|ended|off)|(?:end(?:ing)?|off) (?:my )?v/?la)\W*+",
    re.IGNORECASE,
)


def classify_request(text: str) -> Literal["replace", "return", "absence"] | None:
    if _REPLACE.search(text):
        return "replace"
    if _RETURN.fullmatch(text):
        return "return"
    return "absence" if _ABSENCE.search(text) else None


def parse_request(sender: MessageSender, text: str, zone: str) -> list[Command | PlayerRequest]:
    """Return the inputs for a request to replace out or a declared absence. Other `text` gives none."""
    topic = classify_request(text)
    if topic is None or topic == "return":
        return [DeclareAbsence(None)] if topic else []
    try:
        absences = [DeclareAbsence(_parse_absence_end(text, sender.at, zone))] if topic == "absence" else []
    except ModbotError as error:
        return [
            ParseFailure(sender.at, sender.by, "bad_time", str(error), verb="away"),
            ContactHosts(sender.at, sender.by, text),
        ]
    return [*absences, ContactHosts(sender.at, sender.by, text, topic)]


def _parse_absence_end(text: str, now: datetime, zone: str) -> datetime:
    """Return the end of the absence that `text` declares. Raise ModbotError if it gives no clear time."""
    match = _ABSENCE.search(text)
    rest = text[match.end() : match.end() + 200].lstrip(" :,-(") if match else ""
    if (dates := _DATE_RANGE.search(rest)) and not _END_WORD.search(rest, 0, dates.start()):
        rest = f"{rest[: dates.start('dash')]} until {rest[dates.end() :]}"
    clause = _CLAUSE_END.split(rest, maxsplit=1)[0]
    clause = re.sub(r"(?i)(?:\b(?:for|over) )?\b(?:this|the) weekend\b", "until Sunday", clause)
    end_word = _END_WORD.search(clause)
    words = clause[end_word.end() if end_word else 0 :].split()[:MAX_TIME_WORDS]
    month = re.search(rf"\b{_MONTH}(?= \d)", clause[: end_word.start()], re.IGNORECASE) if end_word else None
    if (
        month
        and words
        and re.fullmatch(r"\d\d?(?:st|nd|rd|th)?,?", words[0])
        and not re.match(_MONTH, "".join(words[1:2]), re.IGNORECASE)
    ):
        words.insert(0, month[0])  # "March 10 to 14"
    error = ModbotError('Say how long for, as in "away until Friday".')
    for count in range(len(words), 0, -1):  # a reason may follow the time
        try:
            phrase = " ".join(words[:count]).strip(" ,)")
            end = parse_time(phrase, now, zone, whole_day=True)
        except ModbotError as time_error:
            error = time_error if count == len(words) else error
        else:
            is_todays_weekday = re.fullmatch(_WEEKDAY, phrase, re.IGNORECASE) and end - now < timedelta(days=1)
            return end + timedelta(weeks=1) if is_todays_weekday else end  # "until Monday", said on a Monday
    raise error
