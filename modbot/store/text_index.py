"""The words of a game's posts and private messages, with an index of the private ones.

Every post passes through here, so the queries are plain SQL: building one with peewee costs more than running it.
"""

from collections.abc import Iterator, Sequence
from zlib import crc32

from peewee import BlobField, CompositeKey, IntegerField, TextField
from pydantic_core import from_json, to_json

from modbot.audit.archive import PUBLIC_KINDS, Passage, PassageKind
from modbot.audit.matching import KeyHit, compute_passage_keys
from modbot.audit.normalization import NormalizedWords, join_phrase, normalize_words
from modbot.store.rows import Row, execute_sql

MAX_RUNS = 50
# In a batch of posts, a set of the keys saves most queries. Loading MAX_CACHED_KEYS costs as much as 500 of them.
SEARCHES_BEFORE_CACHING, MAX_CACHED_KEYS = 20, 50_000


class PostWordsRow(Row):
    game = IntegerField(index=True)
    kind = IntegerField()
    words = BlobField()

    class Meta:
        table_name = "post_words_row"


class SecretRow(Row):
    game = IntegerField()
    kind = IntegerField()
    author = TextField()
    digest = IntegerField()
    words = BlobField()
    text = TextField()

    class Meta:
        table_name = "secret_row"
        indexes = ((("game", "digest"), False),)


class SecretKey(Row):
    game = IntegerField()
    key = IntegerField()
    secret = IntegerField()  # a SecretRow id
    word_index = IntegerField(column_name="place")

    class Meta:
        table_name = "secret_key"
        primary_key = CompositeKey("game", "key", "secret", "word_index")
        without_rowid = True


class StoredArchive:
    """One game's archive. It caches keys, so all additions during its lifetime must go through the same instance."""

    def __init__(self, game: int) -> None:
        self.game = game
        self._search_count = 0
        self._cached_keys: set[int | None] | None = None  # a superset of the stored keys, even after a rollback

    def add(self, kind: PassageKind, author: str, text: str) -> None:
        words = normalize_words(text)
        stored = join_phrase(words)
        if kind in PUBLIC_KINDS:
            execute_sql("INSERT INTO post_words_row (game, kind, words) VALUES (?, ?, ?)", self.game, int(kind), stored)
            return
        values = (self.game, crc32(stored), kind, stored)
        if execute_sql("SELECT 1 FROM secret_row WHERE (game, digest, kind, words) = (?, ?, ?, ?)", *values).fetchone():
            return
        insert = "INSERT INTO secret_row (game, digest, kind, words, author, text) VALUES (?, ?, ?, ?, ?, ?)"
        secret = execute_sql(insert, *values, author, text).lastrowid
        keys = compute_passage_keys(words)
        insert = "INSERT INTO secret_key SELECT ?, value, ?, key FROM json_each(?) WHERE value"
        execute_sql(insert, self.game, secret, to_json(keys).decode())
        if self._cached_keys is not None:
            self._cached_keys.update(keys)

    def find_hits(self, keys: Sequence[int | None]) -> list[KeyHit]:
        self._search_count += 1
        if self._search_count == SEARCHES_BEFORE_CACHING:
            self._cached_keys = self._load_keys()
        if (cached := self._cached_keys) is not None:
            if cached.isdisjoint(keys):
                return []
            keys = [key if key in cached else None for key in keys]
        query = """SELECT secret, place, searched.key FROM json_each(?) AS searched
            CROSS JOIN secret_key ON game = ? AND secret_key.key = searched.value"""
        return list(execute_sql(query, to_json(keys).decode(), self.game))

    def _load_keys(self) -> set[int | None] | None:
        """Return None if there are more than MAX_CACHED_KEYS."""
        query = "SELECT json_group_array(key) FROM (SELECT key FROM secret_key WHERE game = ? LIMIT ?)"
        keys = from_json(execute_sql(query, self.game, MAX_CACHED_KEYS + 1).fetchone()[0])
        return set(keys) if len(keys) <= MAX_CACHED_KEYS else None

    def get_passages(self, ids: Sequence[int]) -> dict[int, Passage]:
        query = "SELECT id, kind, author, words, text FROM secret_row WHERE id IN (SELECT value FROM json_each(?))"
        rows = execute_sql(query, to_json(ids).decode())
        return {
            key: Passage(key, PassageKind(kind), author, words.split(), text) for key, kind, author, words, text in rows
        }

    def iter_posts(self, kinds: Sequence[PassageKind], runs: Sequence[NormalizedWords]) -> Iterator[bytes]:
        phrases = sorted(map(join_phrase, runs), key=len, reverse=True)[:MAX_RUNS]
        # Query one row at a time, because a cursor scans ahead for the next match before it returns the current one.
        query = f"""SELECT id, words FROM post_words_row WHERE game = ? AND id < ? AND kind IN (?, ?)
            {" AND instr(words, ?)" * len(phrases)} ORDER BY id DESC LIMIT 1"""
        last = 2**62
        while row := execute_sql(query, self.game, last, kinds[0], kinds[-1], *phrases).fetchone():
            last = row[0]
            yield row[1]
