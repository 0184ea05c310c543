from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.audit.archive import PassageKind
from modbot.audit.content import ContentChecker
from modbot.audit.diffs import diff_words, shorten_diff
from modbot.audit.quote_attribution import build_known_names
from modbot.markup import Markup
from modbot.parsing.body import read_body
from modbot.rules.conduct import Conduct
from modbot.store.database import open_database
from modbot.store.text_index import SEARCHES_BEFORE_CACHING, StoredArchive

property_settings = settings(derandomize=True, deadline=None, max_examples=150, database=None)
MESSAGE = """Listen closely, for nobody else may hear this: on the second night your lantern showed three figures near
the mill, and only one of them carried a knife back home before dawn broke over our sleeping town"""
SECRET = MESSAGE.split()
STRICT = Conduct(no_quoting="private", hidden_text="banned", encoded_text="banned", posing_as_host="banned")
FRAGMENTS = [
    "<blockquote>",
    "</blockquote>",
    "<cite>Host wrote:</cite>",
    "<cite>Ada said:</cite>",
    "<b>",
    "<sup>",
    "<br>",
]


def create_checker():
    open_database(None)
    archive = StoredArchive(1)
    archive.add(PassageKind.HOST_MESSAGE, "host", MESSAGE)
    return ContentChecker(STRICT, archive, build_known_names(["Host"], ["Ada"]))


def test_fifteen_words_or_more_are_found_with_any_fifth_of_them_changed():
    checker = create_checker()

    @property_settings
    @given(st.data())
    def assert_detected(data):
        size = data.draw(st.integers(15, len(SECRET)))
        start = data.draw(st.integers(0, len(SECRET) - size))
        words = SECRET[start : start + size]
        for index in data.draw(st.sets(st.integers(0, size - 1), max_size=size // 5)):
            words[index] = data.draw(st.sampled_from(["", "zebra", f"{words[index]} zebra"]))
        [violation] = checker.check_body(read_body(f"Guess what. {' '.join(words)} Odd, no?", Markup()), "ada")
        assert violation.secret

    assert_detected()


def test_a_secret_is_found_among_any_other_text_and_markup():
    checker = create_checker()

    @property_settings
    @given(st.lists(st.sampled_from(FRAGMENTS) | st.text(st.characters(exclude_characters="<"), max_size=30)))
    def assert_detected(fragments):
        html = f"{''.join(fragments)}<p>{MESSAGE}</p>"
        assert any(violation.secret for violation in checker.check_body(read_body(html, Markup()), "ada"))

    assert_detected()


def test_a_secret_is_found_at_the_end_of_a_post_that_repeats_itself_as_a_message_does():
    checker, noise = create_checker(), "ha ha ho " * 10_000
    checker.archive.add(PassageKind.TALK, "ada", noise)
    [violation] = checker.check_body(read_body(noise + MESSAGE, Markup()), "ada")
    assert violation.text.split() == SECRET


def test_cached_keys_find_secrets_added_before_and_after_they_were_loaded():
    checker, later = create_checker(), "your target was seen leaving the old mill with a lantern and two heavy sacks"
    for _ in range(SEARCHES_BEFORE_CACHING):
        assert checker.check_body(read_body(later, Markup()), "ada") == []
    checker.archive.add(PassageKind.HOST_MESSAGE, "host", later)
    for text in (MESSAGE, later):
        [violation] = checker.check_body(read_body(text, Markup()), "ada")
        assert violation.secret


def test_one_games_secrets_do_not_match_in_another():
    checker = ContentChecker(STRICT, StoredArchive(2), create_checker().people)
    assert checker.check_body(read_body(MESSAGE, Markup()), "ada") == []


@property_settings
@given(*[st.text("ab \n", max_size=80).map(str.strip)] * 2)
def test_a_diff_holds_both_texts_and_shortening_it_keeps_each_change(before, after):
    segments = diff_words(before, after)
    assert ("".join(segment.before for segment in segments), "".join(segment.after for segment in segments)) == (
        before,
        after,
    )
    assert all(segment.before.split() == segment.after.split() for segment in segments if not segment.changed)
    short = shorten_diff(segments, context=1)
    assert [segment for segment in short if segment.changed] == [segment for segment in segments if segment.changed]
    assert [segment.after[-1:] for segment in short] == [segment.after[-1:] for segment in segments]
