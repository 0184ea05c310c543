"""The scraper selects, reads and serialises elements as BeautifulSoup does, so profiles and stored posts stay valid."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from modbot.forums.scraper.document import get_inner_html, get_text, parse_html
from modbot.forums.scraper.selection import has_match, select_all, select_first

COMPOUNDS = [
    *("div", "A", "*", ".x", "a.y", "a", "p#k", "#k", "html", "[href]", "[id^=k]", "a[id]", '[title="a, b > .c"]'),
    *("[rel=next]", "[rel=next s]", "[title*=A i]", ":not([id=k])", ":not(.x)", ":not(.x, #k)", ":not(div a)"),
    *("p:is(.x, #k)", ":has(> a)", ":has(+ p)", ":has(p a)", ":first-child", "a:last-of-type", "p:nth-child(2n)"),
    *(":-soup-contains(text)", ":is(div > a)", ":not(p a, .x)", ":empty", ":nth-child(1 of .x)", "[id!=k]", "*|a"),
]
SELECTOR = st.builds(
    lambda first, rest: first + "".join(combinator + compound for combinator, compound in rest),
    st.sampled_from(COMPOUNDS),
    st.lists(st.tuples(st.sampled_from([" ", " > ", "+", " ~ ", ", "]), st.sampled_from(COMPOUNDS)), max_size=3),
)
ATTRIBUTES = ["", ' class="x"', ' class="y x"', ' id="k"', ' href="" rel="NEXT"', ' title="a, b > .c"']
TAGS = [f"<{name}{attribute}>" for name in ("div", "a", "p") for attribute in ATTRIBUTES]
TAGS += ["</div>", "</a>", "</p>", "text"] * 4
FRAGMENTS = [
    *("<b>", "</b>", "<div>", "</div>", "<pre>", "</pre>", "<br>", "<wbr>", "<o:p>", "<table><td>", "<rt>", "</rt>"),
    *("<!-- c -->", "<script>a < b</script>", "<textarea> \n </textarea>", "<img src='é a?b&amp;c' alt='\"' hidden>"),
    *('<a title="&quot;\'<" x:y=1>', " ", "\n \t", "word", "&lt;&amp;&gt;", "&nbsp;", "'\"", "\x01", "😀"),
]


def parse_pairs(html):
    """Return each element of the page with the corresponding tag of BeautifulSoup's tree."""
    tags = BeautifulSoup(html, "lxml", multi_valued_attributes=None).find_all(True)
    return list(zip(parse_html(html).iter(etree.Element), tags, strict=True))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TAGS), min_size=8, max_size=30), SELECTOR)
def test_a_selector_matches_the_same_elements_as_in_beautifulsoup(tags, selector):
    pairs = parse_pairs("".join(tags))
    elements = {id(tag): element for element, tag in pairs}
    for element, tag in pairs:
        if tag.name in ("html", "div"):
            expected = [elements[id(match)] for match in (tag.parent if tag.name == "html" else tag).select(selector)]
            assert select_all(element, selector) == expected
            assert select_first(element, selector) is next(iter(expected), None)
            assert has_match(element, selector) == bool(expected or tag.css.match(selector))


def test_scope_refers_to_the_searched_element():
    outer = select_first(parse_html("<div><p>child</p><div><p>grandchild</p></div></div>"), "div")
    assert [get_text(element) for element in select_all(outer, ":scope > p")] == ["child"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), min_size=4, max_size=20))
def test_text_and_inner_html_are_the_same_as_in_beautifulsoup(fragments):
    for element, tag in parse_pairs("<div>" + "".join(fragments)):
        assert get_inner_html(element) == tag.decode_contents().strip()
        if not (tag.name == "rt" or tag.find_parent("rt")):
            assert get_text(element) == " ".join(tag.get_text().split())


@pytest.mark.parametrize("html", ["", " ", "<!-- c -->"])
def test_a_page_with_no_element_matches_nothing(html):
    assert not has_match(parse_html(html), "body")


@pytest.mark.parametrize(
    "prefix", ["<html><body></body></html>", "<div>" + "<b>" * 3000 + '<o:p a"b=1 c="\x01">\x01<!-- -- --></div>']
)
def test_content_after_an_early_end_tag_or_deep_nesting_is_kept(prefix):
    assert get_text(select_first(parse_html(prefix + '<p class="last">vote</p>'), "p.last")) == "vote"
