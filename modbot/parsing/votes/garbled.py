"""Finds a vote whose keyword is too distorted for the scanner."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from modbot.parsing.body import TextRun
from modbot.parsing.name_similarity import fold_name
from modbot.parsing.styles import BOLD
from modbot.parsing.votes.lines import build_line, split_rows
from modbot.parsing.votes.scanner import MAX_COMMANDS, CommandMention, IsName

_REPEATED_LETTER = re.compile(r"(.)\1+")


def scan_garbled(runs: Sequence[TextRun], word: str, is_name: IsName) -> Iterator[CommandMention]:
    """Yield bold lines that consist of a distorted `word` and a name: "v o t e Ada", "V0te: Ada", "V: Ada"."""
    expected = _REPEATED_LETTER.sub(r"\1", fold_name(word))
    bold_rows = [row for row in split_rows([run for run in runs if run[1] & BOLD or run[0] == "\n"]) if row]
    for line in (build_line(row).text.strip() for row in bold_rows[:MAX_COMMANDS]):
        folded = fold_name(line) if len(line) <= 60 else ""
        if not folded or (folded[0].isascii() and folded[0] not in expected[:2]):
            continue
        for length in range(1, min(len(folded), 12)):
            head = _REPEATED_LETTER.sub(r"\1", folded[:length])
            is_similar = OSA.distance(head, expected) < 2 if length > 1 else line[:2].lower() == f"{expected[0]}:"
            if is_similar and head[:-1] != expected and is_name(folded[length:]):  # not "votes: Ada"
                yield CommandMention("vote", f"{word} ", folded[length:], is_marked=True, defect="garbled")
                break
