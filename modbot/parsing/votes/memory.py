"""What the vote parser knows of a thread: stored nicknames and posters, and recent posts that it loads on demand."""

import re
from collections.abc import Callable, Sequence

NicknameMemory = dict[str, str]  # the stored form: folded nicknames mapped to names, and the list of posters
type PostLoader = Callable[[int], Sequence[tuple[str, str]]]  # the author and HTML of the last n posts, oldest first

MAX_NICKNAMES = 200
MAX_POSTERS = 200
MAX_RECENT_POSTS = 20
MAX_SEARCHED_POSTS = 150
_MAX_NICKNAME_LENGTH = 30
_EXCERPT_LENGTH = 300
_POSTERS_KEY = " posters"  # no folded nickname starts with a space
_TAG = re.compile(r"<[^<>]*>")


class ThreadMemory:
    def __init__(self, stored: NicknameMemory | None = None, load_posts: PostLoader | None = None) -> None:
        """`stored` is updated in place, and only by a new nickname or a new poster."""
        self._stored = {} if stored is None else stored
        self._load_posts = load_posts

    def get_nickname(self, nickname: str) -> str:
        """Return the name that the folded `nickname` stands for, or an empty string."""
        return self._stored.get(nickname, "")

    def add_nickname(self, nickname: str, name: str) -> None:
        if 0 < len(nickname) <= _MAX_NICKNAME_LENGTH:
            self._stored[nickname] = name
            if len(nicknames := [key for key in self._stored if key != _POSTERS_KEY]) > MAX_NICKNAMES:
                del self._stored[nicknames[0]]

    def list_posters(self) -> list[str]:
        """Return the distinct authors, ordered by their first post."""
        return self._stored.get(_POSTERS_KEY, "").splitlines()

    def add_poster(self, name: str) -> None:
        if f"\n{name}\n" not in f"\n{self._stored.get(_POSTERS_KEY, '')}\n":
            self._stored[_POSTERS_KEY] = "\n".join([*self.list_posters(), name][-MAX_POSTERS:])

    def list_recent_posts(self) -> Sequence[tuple[str, str]]:
        """Return the author and HTML of the posts before the one being parsed, oldest first."""
        return self._load_posts(MAX_RECENT_POSTS) if self._load_posts else ()

    def has_word(self, word: str) -> bool:
        """Return whether the text of a recent post contains the lower-case `word`, other than as a vote's target."""
        pattern = re.compile(rf"(?<!vote: )(?<!vote )(?<!vote:)(?<![\w'’&#]){re.escape(word)}\b")
        posts = self._load_posts(MAX_SEARCHED_POSTS) if self._load_posts else ()
        texts = (html[:20_000].lower() for _, html in reversed(posts))
        return any(word in text and pattern.search(_TAG.sub(" ", text)) for text in texts)


def build_excerpt(html: str) -> str:
    """Return the start of the text, which names whoever is quoted, and its end."""
    if len(html) > 4 * _EXCERPT_LENGTH:
        html = f"{html[: 2 * _EXCERPT_LENGTH]} {html[-2 * _EXCERPT_LENGTH :]}"
    text = _TAG.sub(" ", html)
    return text if len(text) <= _EXCERPT_LENGTH else text[: _EXCERPT_LENGTH // 3] + text[-2 * _EXCERPT_LENGTH // 3 :]
