"""The forms of the clauses that may precede a command in its sentence. Every pattern expects lower-case text."""

import re

from modbot.parsing.votes.phrases import CONNECTIVE, join_words

_NEXT_CONNECTIVE = re.compile(rf"{CONNECTIVE} ?")


class ClauseForm:
    """A pattern for the start of a clause, which may follow any number of connectives."""

    def __init__(self, pattern: str) -> None:
        self._pattern = re.compile(pattern)

    def matches(self, clause: str, start: int = 0) -> bool:
        while not self._pattern.match(clause, start):
            if not (connective := _NEXT_CONNECTIVE.match(clause, start)):
                return False
            start = connective.end()
        return True


OWN_CLAUSE = ClauseForm(  # the writer is its subject, perhaps omitted
    join_words(r"""
    i(?!'d|_would|_saw|_watched) im ill my(?!_\w+_(?:says|would)|_(?:plan|next|last|advice)) fos sheeping following
    forgot fixing let'?s_(?:try|do|go_with|see|get|join|start) messed_\w+_up realised realized
    (?:did|do|ca)n'?t_(?:have|read|see|talk) need_to caught_up back_to (?:on_(?:my_)?(?:phone|mobile)|at_work)
    will_explain time_(?:to|for) parking here(?!'s|_is) \w+_(?:no|wait)$ unvot\w+$ .*_(?:for|to)_me$
    (?:sorry|thanks)_\w+$ (?:now_)?(?:onwards?_to|to_hammer|the_hammer)
    """)
)
REASON_CLAUSE = ClauseForm(
    join_words(r"""
    in_(?:order_to|case_my) because since given seeing now_that speaking_of regarding based_on combined_with
    (?:even_|al)though until_i as_(?:promised|(?:i|he|she|it|no\w*)) for_(?:the_sake|being|\w+ing) by_(?:process|poe)
    in_the_(?:spirit|interest) with_(?:th(?:is|at)|all|apologies|.*_left) to_(?:get|keep|start|avoid)
    of_(?:the_two|those|these|that)
    (?:after|up?on)_(?:an?_|that_|my_|further_)?(?:re-?read\w*|read\w+|reflection|second_thought|thinking|catching)
    due_to despite thanks_to owing_to having_\w+ in_(?:light|view|memory|honou?r|spite|response|the_absence)
    as_(?:for|much) by_th(?:at|is)_(?:logic|standard|reasoning) to_th(?:at|is)_end without_(?:any_)?further
    until_(?:he|she|they|we|that) considering_(?:that|how|his|her|the)
    before_(?:any|some|i_(?:go|forget|do_that|sleep))\w*
    """)
)
STATEMENT = ClauseForm(  # a state or a past act. "You claim" and "he posts" may be conditions.
    r"(?!.*\b(?:plan|advice|answer|solution|idea)\b)"  # these introduce an order
    r"(?:(?:he|she|it|that|there|you|they|we)'?(?:s|re|ve)\b|th(?:at|is) \w+s\b"
    r"|(?:(?:the|this|that|his|her|your|\w+'s) (?:\w+ ){1,2}?|(?!(?:had|were|should|say|what)\b)\w+ )(?:still |just )?"
    r"(?:(?:is|are|was|were|has|have|had|did|does)(?:n't)?|seems|looks|needs|\w{2,}ed)\b)"
)
# A clause that opens with a preposition, a subordinator, a participle or an inversion needs a main clause.
DEPENDENT_CLAUSE = ClauseForm(
    join_words(r"""
        in on at from without after before as_(?:soon|long|if) per under like while where whenever whoever assuming
        provided providing supposing failing barring had were should say plan step option (?:worst|best)_case
        (?:alternative|potential|possib|ideal|original|initial|previous|probab)\w+$ hypothetical example every\w+ he she
        they we \w+'s
    """)
    + r"|.*\d"
)
