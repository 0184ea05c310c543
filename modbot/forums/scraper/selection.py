"""Selects elements with the CSS selectors of a profile.

soupsieve defines what a selector means. One that cssselect can translate with the same meaning runs as XPath, which is
about ten times as fast. Any other runs in soupsieve, on a BeautifulSoup copy of the page.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Literal, cast, override

import soupsieve
from cssselect import HTMLTranslator, SelectorError, parse
from cssselect.parser import Attrib, CombinedSelector, Function, Pseudo, Tree
from cssselect.parser import Element as TypeSelector
from cssselect.xpath import ExpressionError, XPathExpr
from lxml import etree
from soupsieve.css_parser import HTML_CASE_INSENSITIVE_ATTRIBUTES

from modbot.forums.scraper.document import Element

type _Scope = Literal["page", "descendant", "descendant-or-self"]  # the last two are XPath axes

_REVERSE_AXES = {" ": "ancestor", ">": "parent", "+": "preceding-sibling::*[1]/self", "~": "preceding-sibling"}
_STRUCTURAL_PSEUDO_CLASS = re.compile(r"(?:first|last|only|nth|nth-last)-(?:child|of-type)")
_NEGATED_LIST = re.compile(r":not\(([^()]*,[^()]*)\)")  # cssselect accepts a list only inside :is()


class _Translator(HTMLTranslator):
    """Raises ExpressionError for any construct that cssselect and soupsieve interpret differently."""

    def build_step(self, selector: Tree) -> XPathExpr:
        """Return a node test for `selector`. It looks backwards, so an ancestor may be outside the searched element."""
        if not isinstance(selector, CombinedSelector):
            return self.xpath(selector)
        axis = _REVERSE_AXES[selector.combinator]
        return self.xpath(selector.subselector).add_condition(f"{axis}::{self.build_step(selector.selector)}")

    @override
    def xpath(self, parsed_selector: Tree) -> XPathExpr:
        match parsed_selector:
            case Pseudo(ident=name) | Function(name=name) if not _STRUCTURAL_PSEUDO_CLASS.fullmatch(name):
                raise ExpressionError(name)
            case Attrib(namespace=str()) | TypeSelector(namespace=str()) | Attrib(operator="!="):
                raise ExpressionError(parsed_selector)
            case Attrib(attrib=name, flag=None) if name.lower() in HTML_CASE_INSENSITIVE_ATTRIBUTES:
                parsed_selector.flag = "i"
        return super().xpath(parsed_selector)


@cache
def _compile_selector(selector: str, scope: _Scope, is_first_only: bool) -> Callable[[Element], list[Element]]:
    try:
        trees = [alternative.parsed_tree for alternative in parse(_NEGATED_LIST.sub(r":not(:is(\1))", selector))]
        translator, limit = _Translator(), "[1]" * is_first_only
        if scope == "page":  # searching forwards spares each of the page's links a walk over all its ancestors
            path = " | ".join(f"descendant-or-self::{translator.xpath(tree)}" for tree in trees)
            xpath = etree.XPath(f"({path}){limit}", regexp=False)
        else:
            steps = [translator.build_step(tree) for tree in trees]
            step = steps[0] if len(steps) == 1 else "*[" + " or ".join(f"self::{step}" for step in steps) + "]"
            xpath = etree.XPath(f"{scope}::{step}{limit}", regexp=False)
    except SelectorError, etree.XPathError:
        return partial(_select_in_soup, soupsieve.compile(selector), scope)
    return cast(Callable[[Element], list[Element]], xpath)


def _select_in_soup(selector: soupsieve.SoupSieve, scope: _Scope, parent: Element) -> list[Element]:
    tags = parent.getroottree().getroot().soup_tags
    matches = {id(tag) for tag in selector.select(tags[parent])}
    if scope != "descendant" and selector.match(tags[parent]):
        matches.add(id(tags[parent]))
    return [element for element in parent.iter(etree.Element) if id(tags[element]) in matches]


def _get_scope(parent: Element, default: _Scope = "descendant") -> _Scope:
    """The root element stands for the whole page, so a search from it can match <html> itself."""
    return "page" if parent.tag == "html" else default


def select_all(parent: Element, selector: str) -> list[Element]:
    """Return the descendants of `parent` that match `selector`, in document order. An empty selector matches none."""
    return _compile_selector(selector, _get_scope(parent), False)(parent) if selector else []


def select_first(parent: Element, selector: str) -> Element | None:
    matches = selector and _compile_selector(selector, _get_scope(parent), True)(parent)
    return matches[0] if matches else None


def has_match(element: Element, selector: str) -> bool:
    """Return whether `selector` matches `element` or one of its descendants."""
    return bool(selector and _compile_selector(selector, _get_scope(element, "descendant-or-self"), True)(element))
