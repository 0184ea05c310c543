"""Scores typed text against a name, with one feature for each way in which players shorten or misspell names."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from string import digits

from rapidfuzz.distance import OSA, LCSseq, Postfix, Prefix

EXACT, SURE, LOOSE, WEAK = 100, 80, 62, 45

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_ACCENT = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")  # Latin, Greek and Cyrillic diacritics, and variation selectors
_LEET = str.maketrans("0134579", "oieastg")
_HOMOGLYPHS = str.maketrans("i1|0", "lllo")
_REPEATED_SYLLABLE = re.compile(r"(..)\1{2,}")
_DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIMINUTIVE = re.compile(r"(.{3,}?)(?:(?<=(.))\2)?(?:y|ie|ey|s|z|o|a|ers?|ster|sy|kins)")
_VOWEL = re.compile("[aeiou]")
_REPEATED_LETTER = re.compile(r"(.)\1+")
_AFFIX = re.compile(r"^(?:the|mr|scum)(?=...)|(?<=...)(?:scum|slot|wagon|hydra)$|(?<=..)(?:whatever|something)$")
# Common targets of joke votes, which are never treated as a misspelt name.
_JOKE_TARGETS = frozenset(
    ["mod", "themod", "host", "thehost", "god", "town", "mafia", "scum", "everyone", "someone", "yes", "test"]
)
_STOP_WORDS = frozenset(
    ["a", "an", "the", "of", "and", "is", "in", "on", "to", "for", "from", "not", "no", "i", "me", "my", "you", "it"]
)


def _strip_accents(text: str) -> str:
    """Keep the combining marks of other scripts, where they distinguish letters (ハ and バ)."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))


@lru_cache(maxsize=4096)
def fold_name(text: str) -> str:
    """Remove case, accents, spaces and punctuation. A name that consists only of symbols keeps them."""
    if text.isascii():
        return _NOT_ALPHANUMERIC.sub("", text.lower()) or text.strip()
    letters = _strip_accents(text).casefold()
    return "".join(char for char in letters if unicodedata.category(char)[0] in "LNM") or letters.strip()


@dataclass(frozen=True, slots=True)
class _NameForms:
    whole: str
    stem: str  # `whole` without leading and trailing digits
    suffixes: tuple[str, ...]  # from the start of each word to the end of the name
    word_runs: frozenset[str]  # each sequence of consecutive words
    initials: frozenset[str]
    skeleton: str


@lru_cache(maxsize=4096)
def _build_forms(name: str) -> _NameForms:
    words = [word.casefold() for word in _WORD.findall(_strip_accents(name))][:12]
    spaced_words = [word for word in _NOT_ALPHANUMERIC.split(_strip_accents(name).casefold()) if word]
    letter_words = [word for word in words if not word.isdigit()]
    content_words = [word for word in letter_words if word not in _STOP_WORDS]
    number = words[-1] if words and words[-1].isdigit() else ""
    initials = {"".join(word[0] for word in kept) for kept in (words, spaced_words, letter_words, content_words)}
    initials |= {letters + number for letters in initials} | {re.sub("[^A-Z]", "", name).lower()}
    if len(capitals := re.sub("[^A-Z]", "", name)) > 2 and len(spaced_words) == 1:  # irregular case: "ReDFoX"
        initials |= {(capitals[0] + capital).lower() for capital in capitals[1:]}
    word_runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    whole = fold_name(name)
    stem = whole.strip(digits) or whole
    return _NameForms(
        whole,
        stem,
        tuple("".join(words[start:]) for start in range(len(words))) or (whole,),
        frozenset(run for run in word_runs if len(run) > 1 and run not in _STOP_WORDS),
        frozenset(letters for letters in initials if len(letters) > 1),
        _build_skeleton(stem),
    )


def _build_skeleton(folded: str) -> str:
    """Return the first letter and the later consonants, without repeats."""
    return _REPEATED_LETTER.sub(r"\1", folded[:1] + _VOWEL.sub("", folded[1:]))


def score_similarity(typed: str, name: str, is_uppercase: bool = False) -> int:
    """Return a score from 0 to EXACT. `typed` is folded; `is_uppercase` says whether it was mostly capitals before."""
    whole, length = fold_name(name), len(typed)
    if length > 3 and typed[::-1] in whole and typed not in whole:
        return 72 if 2 * length > len(whole) else WEAK
    if length == len(whole) > 2 and typed.translate(_HOMOGLYPHS) == whole.translate(_HOMOGLYPHS) and typed != whole:
        return 78
    common_length = LCSseq.similarity(typed, whole)
    if 2 * common_length < min(length, len(whole)) and not typed.startswith(whole.strip(digits) or whole):
        if typed[:1] != whole[:1]:
            return _score_pun(typed, whole) if common_length > 3 else 0
        return max(_score_pun(typed, whole), _score_respelling(typed, _build_forms(name), is_uppercase))
    forms = _build_forms(name)
    if typed == whole:
        return EXACT
    if length < 2 or (typed in _STOP_WORDS and not (length == 2 and is_uppercase) and typed not in forms.initials):
        return (LOOSE if length > 2 and typed != "the" else WEAK) if typed and whole.startswith(typed) else 0
    if typed == forms.stem or (length > 3 and forms.stem == f"the{typed}"):
        return 96
    if typed in _JOKE_TARGETS:
        return 66 if typed in forms.word_runs or whole.startswith(typed) else 0
    # A number that the name lacks suggests another member's name.
    has_other_number = typed[-1].isdigit() and typed.rstrip(digits) != forms.stem and typed[-1] not in whole
    return _score_fragment(typed, forms, is_uppercase) or -14 * has_other_number + max(
        _score_misspelling(typed, forms),
        _score_subsequence(typed, forms, is_uppercase) if common_length == length else 0,
        _score_nickname(typed, forms),
        _score_pun(typed, whole),
        _score_respelling(typed, forms, is_uppercase),
    )


def _score_respelling(typed: str, forms: _NameForms, is_uppercase: bool) -> int:
    """Score text that is padded, drawn out, spelt by ear, or one letter away from a short form."""
    core = _REPEATED_SYLLABLE.sub(r"\1", _AFFIX.sub("", typed))
    if core != typed and (score := _score_fragment(core, forms, is_uppercase)):
        return min(66, score)
    if len(typed) < 3 or len(typed) > 6:
        return 0
    skeleton = _build_skeleton(typed)
    if (len(skeleton) > 2 and forms.skeleton.startswith(skeleton)) or skeleton.removesuffix("s") in forms.initials:
        return 58  # "hary" for Herringbone, "deebs" for Dark Bird
    prefixes = [suffix[: len(typed)] for suffix in forms.suffixes if len(typed) > 3]
    short_forms = [*forms.initials, *forms.word_runs, *prefixes]
    return 55 if any(len(form) == len(typed) and OSA.distance(typed, form) < 2 for form in short_forms) else 0


def _score_fragment(typed: str, forms: _NameForms, is_uppercase: bool) -> int:
    """Score whole words, initials, a prefix or another substring."""
    length = len(typed)
    if typed in forms.word_runs or typed in forms.initials:
        return 90 if length > 2 or (is_uppercase and forms.whole[0] == typed[0]) else 82
    if forms.whole.startswith(typed):
        return 88 if length > 2 else 66 if is_uppercase else 69
    if typed not in forms.whole:
        return 0
    is_at_edge = any(suffix.startswith(typed) for suffix in forms.suffixes) or forms.stem.endswith(typed)
    return (84 if is_at_edge else 80 if length > 4 else 66) if length > 2 else WEAK


def _score_misspelling(typed: str, forms: _NameForms) -> int:
    """Score by edit distance to the whole name, or to the start of one of its words."""
    stem = typed.strip(digits) or typed
    if stem == forms.stem:
        return 90
    spellings = [(typed, forms.whole)]
    if not (typed + forms.whole).isalpha():
        spellings += [(stem, forms.stem), (typed.translate(_LEET), forms.whole.translate(_LEET))]
    if "ph" in typed or "ph" in forms.whole:
        spellings.append((typed.replace("ph", "f"), forms.whole.replace("ph", "f")))
    if forms.whole[:-1] == forms.stem and forms.whole[-1] in digits:
        spellings.append((typed, forms.stem + _DIGIT_WORDS[int(forms.whole[-1])]))
    error_rate = min([OSA.normalized_distance(*pair) for pair in spellings])
    has_same_start, is_long = typed[0] == forms.whole[0], len(typed) > 6
    if error_rate <= 0.21:
        return 88 if has_same_start or is_long else 82
    score = 0
    if error_rate <= 0.26:
        score = 76 if has_same_start or is_long else 55
    elif error_rate <= 0.34:
        score = 76 if is_long else 64 if has_same_start else 55
    elif error_rate <= 0.5:
        score = 64 if has_same_start and is_long and error_rate <= 0.45 else WEAK
    if (length := len(stem)) > 3:
        if len(forms.skeleton) > 3 and _build_skeleton(stem) == forms.skeleton:
            score = max(score, 74)
        if OSA.distance(stem, forms.stem[-length + 1 :]) < 2 < length - 2:
            score = max(score, LOOSE)
        if length > 5 and _REPEATED_LETTER.sub(r"\1", stem) in _REPEATED_LETTER.sub(r"\1", forms.stem):
            score = max(score, 74)
        if any(
            sorted(run) == sorted(typed) and OSA.distance(run, typed) < 2
            for run in forms.word_runs
            if len(run) == length
        ):
            score = max(score, 74)  # two letters of one word are swapped
        if forms.whole.translate(_LEET).startswith(typed):
            score = max(score, 78)
        suffixes = [suffix for suffix in forms.suffixes if suffix[0] == typed[0]]
        prefixes = [suffix[:end] for suffix in suffixes for end in (length - 1, length, length + 1)]
        edit_count = min([OSA.distance(stem, prefix) for prefix in prefixes], default=length)
        if edit_count * 4 <= length:
            score = max(score, 76 if edit_count * 6 <= length else 68 if length > 4 else 64)
    return score


def _score_subsequence(typed: str, forms: _NameForms, is_uppercase: bool) -> int:
    """Score a contraction, or the initials of a name that has no visible word boundaries."""
    length = len(typed)
    if typed[0] != forms.whole.removeprefix("the")[:1] and typed[0] != forms.whole[0]:
        return WEAK if length > 2 else 0
    if length == 2:
        if len(forms.suffixes) == 1 and typed[1] in forms.stem[3:-2]:  # a second word could start there
            return 70
        return 62 if is_uppercase or len(forms.suffixes) == 1 or forms.whole.startswith("the") else 50
    if length > 4 and not is_uppercase:
        if Postfix.similarity(typed, forms.stem) > 3:  # initials followed by the last word
            return 74
        return 78 if 2 * length >= len(forms.whole) else 62 if length > 6 or len(forms.suffixes) == 1 else 55
    has_initials = any(LCSseq.similarity(letters, typed) == len(letters) for letters in forms.initials)
    if is_uppercase or not _VOWEL.search(typed, 1):
        return 76 if has_initials else 70
    return 66 if LCSseq.similarity(typed, forms.whole[: length + 1]) == length else 55


def _score_pun(typed: str, whole: str) -> int:
    """Score long text that is mostly trigrams of the name, in any order: "Fisher of moons" for "moonfisher"."""
    if len(typed) < 8:
        return 0
    kept = {start + step for start in range(len(typed) - 2) if typed[start : start + 3] in whole for step in range(3)}
    return LOOSE if len(kept) > 6 and 2 * len(kept) > len(typed) else 0


def _score_nickname(typed: str, forms: _NameForms) -> int:
    """Score text that shares only one end with the name, or permutes its initials or its first three letters."""
    if 2 < len(typed) < 6 and any(
        sorted(typed) == sorted(letters) or letters.startswith(typed) for letters in forms.initials
    ):
        return 68
    if len(forms.stem) > 2 and typed.startswith(forms.stem):  # the whole name, and a made-up ending
        return 66
    if typed[0] == forms.whole[0] and (
        Postfix.similarity(typed, forms.stem) > 4 or typed == forms.whole[0] + forms.whole[2:0:-1]
    ):
        return 64
    suffixes = [suffix for suffix in forms.suffixes if suffix[:3] == typed[:3] != "the"]
    prefix_length = max([Prefix.similarity(typed, suffix) for suffix in suffixes], default=0)
    if prefix_length > 2 and (diminutive := _DIMINUTIVE.fullmatch(typed)) and len(diminutive[1]) <= prefix_length:
        return 74
    return 66 if prefix_length > 4 else 62 if prefix_length > 3 else 50 if prefix_length > 2 else 0
