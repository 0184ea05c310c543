"""The English phrase classes of the vote grammar. Every pattern expects lower-case text."""

import re


def join_words(words: str) -> str:
    """Build an alternation of the whitespace-separated patterns in `words`, longest first. "_" stands for a space."""
    return rf"(?:{'|'.join(sorted(words.split(), key=len, reverse=True)).replace('_', ' ')})\b"


def compile_words(words: str, before: str = r"\b", after: str = "") -> re.Pattern[str]:
    return re.compile(before + join_words(words) + after)


# Allowlist: what may precede a command. A safe lead is connectives, then the speaker's intent, then one adjective.
CONNECTIVE = join_words(r"""
    and then so ok(?:ay)? k now also fine anyways? anyhow well al+_?right right but oh ah h+m+ u+[hm]+ eh meh ugh sigh
    yes yeah? yep yup sure no nope nah wait actually first(?:ly)?(?:_?off|_of_all)? finally lastly still again just
    therefore thus hence ergo meanwhile however regardless nevertheless basically obviously honestly seriously really
    sorry thanks oops whoops whatever lol haha agreed done ebwop edit p_?edit ps btw mod for_now right_now today re
    in_the_meantime in_that_case in_any_case in_fact either_way at_any_rate that_(?:being_)?said i_agree as_such
    with_(?:all_)?(?:of_)?that(?:_being)?(?:_said)? as_promised fair_enough good_enough screw_it fuck_it why_not
    here_goes(?:_nothing)? enough you_know_what for_(?:that|this|these|those|the)_(?:above_)?reasons?(?:_above)?
    on_that_note until_then very_well you(?:'re|_are)_right (?:that|which)_leaves that_means of_course idk nvm better
    ewbop pre?v?_?edit for_today i_meant? (?:that|it)_should_be guess(?=_i) uv speaking_of(?:_which)?
    in_(?:that|this)_regard in_light_of_(?:this|that|the_\w+) [bgm]ah alas phew yikes whoa wow oh_my welp hey look cool
    great good nice thusly damn(?:_?it)? my_(?:bad|apologies)
    in_(?:other_news|conclusion|short|summary|the_end|that_spirit) for_the_moment at_(?:this_point|last|the_moment)
    on_an?_(?:\w+_){1,2}note all_in_all definitely (?:second|third)(?:ly|_of_all) consequently accordingly additionally
    furthermore moreover naturally clearly (?:un)?fortunately sadly incidentally overall y+a+[hy]* e+h+ o+h+ a+h+ s+o+
    he+h ha+ (?:ha|he){2,} lmao rofl xd yay yolo wh?ee+ oo+ps shit crap dammit gah pfft
    as_(?:of_(?:right_)?now|things_stand|it_stands) at_this_(?:stage|time|moment) \w*(?:aaa|eee|ooo|hhh)\w* hammer_?time
    gg just_in_case for_(?:that|this)(?=_i\b) for_right_now instead untill?_then ew+ lmfao whatevs? hi hello
    (?:good)?bye
""")
_SUBJECT = join_words("i im ill imm?a i'ma let_me gonna going_to time_to (?:may|might)_as_well")
_INTENT = join_words("""
    'm 'ma am 'll will shall do going_to gonna go_ahead_and have_to need_to must guess_i think_i suppose_i choose_to
    (?:may|might)_as_well 'd_better happy_to randomly provisionally tentatively temporarily reluctantly proudly
    regretfully (?:be)?grudgingly confidently boldly humbly cautiously simply promptly instead just now also gotta
    've_(?:gotta|got_to) still hereby officially formally happily gladly therefore actually finally then
""")
_SPEAKER = rf"(?:{_SUBJECT}(?: ?{_INTENT})*+)"
_ADJECTIVE = join_words("""
    (?:a_)?(?:more_)?serious random real official final actual proper new confirm(?:ing|ed)? omgus pressure rvs hammer
    policy obligatory (?:let's|lets)_try
""")
SAFE_LEAD = re.compile(rf"(?:{CONNECTIVE} ?)*+(?P<speaker>{_SPEAKER} ?)?(?:{_ADJECTIVE} ?)?")
PRESENT_ACTION = re.compile(r"i(?:'m| am) (?:trying|voting|placing|putting|dropping) ")

SUBORDINATOR = compile_words("before after until whether or day that think(?<!i_think)", after="$")
IRONIC_LEAD = re.compile(r"(?:^|[.!?] )(?:(?:oh|ah|yeah?|yes|sure|right|great|of course)\W+)+$")
INVERSION = compile_words("(?:am|do|did|would|should|will|can|could)_i no_way")
CONSEQUENCE = compile_words("so(?!_(?:far|long|that|if)) therefore thus hence which_is_why that's_why", r".*\b", " ?")
CONTRAST = compile_words("but that_said being_said", r".*\b", " ?")
SEQUENCE = compile_words("and then")
NEUTRAL_LABEL = re.compile(r"\W*(?:\d{1,2}[.)]|d(?:ay)? ?\d{1,2}\s*[-–]?|(?:@ ?)?(?:mod|host)\b)?\W*")

# Allowlist: what may follow the target. It starts a reason, an adverb of the present, or a new clause.
SAFE_TRAIL = compile_words(r"""
    because b/?c cause cuz coz since as(?!_if) for(?!_all) until till? while so to(?!_be) pending in_case just_in_case
    again anyways? then though now right_now today it_is obviously first btw by_the_way from_(?:my|the|random|rvs) but
    [le]_?-_?\d \d+$ not_\w+$ instead in_the_meantime meanwhile no_time (?:even_)?though yeah? ok(?:ay)? there here why
    what and_(?:i'm|i_am|i_mean|i'll_(?:be|explain)|now|we'll|that's|let's|see_who|go_to|hope|an?_\w+_fos|fos) who_?ever
    what_?ever fos hos lol sorry omgus wooh?o+ choo fix(?:ed)? based_on rather_than al?though too i im my he she they
    this that(?:'?s)? still it'?s you're his her let'?s (?:that'?s_|the_|and_)?hammer(?:ed|ing|_?time)?(?=\W*$|[,.!])
    gg\w{0,2} (?:good_?)?bye (?:good_?)night gn rip die obv(?:ious)? scum(?=\W*$) done thanks see_(?:you|ya) cya due_to
    ill agreed also simply_because on_policy at_(?:the_very_)?least before_i based_\w+_on thank_you aka and_also
    actually
""")
REDUNDANCY_CLAUSE = re.compile(  # "unvote if I am voting" has the same effect with or without its condition
    r"if (?:i(?:'m| am| was)? (?:\w+ )?(?:voting|had|have|haven't|need|am|was|wasn't|didn't)\b(?! (?:wrong|right|scum))"
    r"|(?:my|this) (?:slot|pred)|needed|necessary|applicable|any\b|(?:i'm )?not already"
    r"|it (?:still )?(?:matters|counts)\b)"
)

# Recognised talk. A mention that matches neither these patterns nor the allowlist gets a question.
_AUXILIARY = join_words("""
    'll 'd 're 've will would should could can must might may do did are were is was be have has had ought going gonna
    wants? needs? to all both just really simply easily actually still ever even then also please not n't
""")
_OTHER_SUBJECT = join_words("you u y'all he she they people who everyone everybody someone somebody anyone scum town")
_UNREAL = r"(?:(?<!can't )(?<!why )\bnot|n't|'d|\b(?:never|dont|wont|would|could|might|may|can))"
TALK_LEAD = re.compile(
    rf"(?:(?:\b{_OTHER_SUBJECT}|\bwe(?= ?{_AUXILIARY})|{_UNREAL})(?: ?{_AUXILIARY})*+"
    r"|\b(?:intent|intend|unlikely|willing|ready|tempted|reasons?|refuse|allowed|quick|mistake|no sense|us|them|him|her"
    r"|(?:was|were) (?:going|about)|(?:wants?|expects?|asked|told|telling) (?!to\b)\w+) to"
    r"|\b(?:please|pls|n?either|nor|don't make me))$"
)
NOUN_LEAD = re.compile(
    r"(?:\b(?:his|her|their|your|whose|this|that|the|any|every|which)|\w's(?<!let's)|\w an?)(?: \w+){0,2}$"
)
DETERMINER_LEAD = re.compile(r"\b(?:his|her|their|your|this|the|another|\w+'s(?<!let's))(?: \w+)?$")
HOST_ADDRESS = re.compile(r"\W*(?:mod|host|gm)s?\b")
INTERROGATIVE = compile_words("who why what how when where which is are do does did can could would should")
HEADING_NOUN = compile_words("""
    analysis history records? logs? tags? counts? counters? hopping patterns? compilation summary order me us with
    stays stands
""")
MOTION = re.compile(r"\b(?:deadline|exten[dst])")
TALLY_ENTRY = re.compile(r"[^.!?]{0,40}[(\[]\d+[)\]]\s*[:-]")

# Context that makes an otherwise allowlisted command conditional, reported, addressed to others or retracted.
FIRST_PERSON = compile_words("i im my me")
THIRD_PERSON = compile_words("he she they him her them his their")
ADDRESS = compile_words("""
    you your(?!_way) please pls guys people folks everyone someone somebody come_on c'?mon let'?s(?!_(?:try|see))
    (?:sheep|join|trust|follow)_me
""")
CONDITION = compile_words("""
    if(?!_you_(?:say_so|insist)) unless tomorrow were_i had_i suppose(?!_i) imagine hypothetically in_theory otherwise
""")
SUPPOSITION = compile_words(
    r"if(?!_you_(?:say_so|insist)) unless (?:let's_)?say suppose imagine assum\w+ once when", r"\W*"
)
OTHER_TIME = compile_words(
    "when(?:ever)? once(?!_(?:again|more)) later next soon eventually tonight at_deadline maybe yesterday"
)
REPORT = compile_words(
    """
    wrote writes? replied posted typed? types typing says? said saying went goes reads quoted? was e_?g example instance
    format syntax considering did dropped threw (?:it|looks?|works?)_like_this
    """,
    r"(?<!gut )(?<!rng )(?<!dice )(?<!org )"
    r"(?<!that )(?<!being )(?<!\bi (?=sa))(?<!i was )(?<!'m )(?<!here )\b",
    r"(?: (?:just|only|simply|literally|this))?$",
)
LIST_HEADING = compile_words("votes history timeline plan options (?<!on_my_)list isos? records? log recap summary")
# A label that presents the command as a quotation, a sample or a reminder.
CITING_LABEL = compile_words(r"""
    quot(?:e|es|ed|ing) wrote posted voted typed said examples? format syntax notes?_to reminder (?:this|that|the)_post
    (?:his|her|their|your)_(?:\w+_)?(?:vote|post) for_(?:day|d)_?\d
    my_(?:old|previous|last|earlier|original)_vote
""")
VERB_MODIFIER = re.compile(_AUXILIARY + "|" + join_words("and always usually often rather either who people players"))
_GOVERNING_WORD = join_words(r"""
    not never no would could should might may can to or of a an the his her their your you we he she they please pls
    with from about than by is as at into like without between versus vs via after before saying called on over for
    in be was were are my \w+ly
""")
GOVERNING_WORD = re.compile(rf"(?:n't|'s|'d|\b{_GOVERNING_WORD})$")
# The keyword is the noun of an open noun phrase ("a symbolic vote"), or the object of a verb of pretence or citation.
OPEN_PHRASE = re.compile(
    r"\b(?:an?|his|her|their|your|another|every|some)(?: \w+)?$|\b(?:my|or else)$"
    r"|\b(?:consider|pretend|picture|remember|recall|typ(?:e|ing)|writ(?:e|ing)|post(?:ed|ing)|quot(?:e|ed|ing))\b"
)
# Allowlist: the last word of a clause that is complete, so that a command after it is a run-on sentence.
COMPLETE_CLAUSE = compile_words(
    """
    it you him me them this (?:you're|is|are|'s|obv|die)_(?:scum|scummy|mafia) liar enough again here today now already
    (?:this|that)_shit sense find_out tbh imo btw xd oops (?:ha){2,} lmao lately atm at_the_moment
    (?:my|the)_(?:tags?|bold) though too (?:this|the)_game sorry lol phew so but anyways? whatever
    (?:explain|post|talk|back)_later serious
""",
    after="$",
)
DEFERRING_TRAIL = compile_words(
    r"""
    if unless when once after assuming provided as_soon_as tomorrow later tonight next eventually maybe perhaps probably
    possibly or at_(?:the_)?deadline in_(?:an?|\d+|the_morning|spirit) (?:on_)?day_\d d\d yesterday earlier
    effective(?!_(?:now|imm)) in_my_(?:heart|head|mind|dreams) the_(?:second|moment|minute)
    but_(?:no|nah|i_won't)(?!_\w) (?:both|every|each)_(?:times?|game|day) (?:on_)?\w{3,}day(?<!birthday)(?<!everyday)
    no(?=\W*$) \w+_(?:idea|plan)(?=\W*$)
    """,
    r"(?:(?:but )?only |but |not |first thing |right |now (?=or)|lol )?",
)
PREDICATE = compile_words(
    r"""
    are is(?!_l|(?:_obv\w*|_definitely)?_(?:scum|mafia|lying)(?:$|[,.!]|_because|_and)) isn't was wasn't were would will
    could has had seems looks sounds feels came from(?!_(?:my|random|rvs)) by(?!_the_way) in_post out_of_nowhere
    (?:\w+_)?(?:says|said|wrote) and_then(?!_i\b) (?:in_|post_)?\#\d+ with_me please pls guys people everyone
    """,
    "",
)
FINITE_VERB = compile_words(
    r"made makes does(?:n't)? did(?:n't)? got gets means reads should might (?!based|\w*eed|un\w)\w{3,}ed", ""
)
# A verb that takes a clause, whose subject may be the last word before a command: "I hope the cop".
CLAUSE_VERB = compile_words("""
    thinks? thought hope bet doubt wish guess say said saw see seen watch(?:ed)? let make made help(?:ed)? suggest
    propose recommend insist demand expect know knew heard
""")
# The start of text that continues a command's clause: a preposition, a conjunction, a verb, or a noun and its verb.
_FINITE = join_words(r"(?:is|are|was|were|has|have|had|would|could|should|must|might|did|does|wo|ca)(?:n't)? will can")
ATTACHED_TRAIL = re.compile(
    join_words(r"""
        and or nor with without at in on by of from off over under versus vs against like than into upon before as for
        not never only every each all always both either neither ever \w{2,}[^su'\W]s(?<!thanks)(?<!oops)(?<!needs)
        \w+ly(?<!obviously)(?<!seriously)(?<!actually) \w{3,}ed yourself yourselves already wagon made got came went
        took felt meant sent won lost
    """)
    + rf"|{_FINITE}(?! (?:i|you)\b)|(?!(?:i|you|he|she|they|we|it|th(?:is|at|ere)|wh\w+|how)\b)\w+ {_FINITE}"
)
LIMITING_WORD = compile_words(r"""
    if unless when(?:ever)? once after provided assuming \w{3,}day tomorrow tonight later soon next morning deadline eod
    sometime someday maybe perhaps instead please pls plz guys people folks everyone everybody anyone someone y'?all
    says? said fake pretend jk joke spirit no not or quick fast bad idea plan sense sucks? campaign you_\w+[^s]s
""")
_JOKE = (
    r"(?<!not )(?<!no )(?<!you )(?<!n't )(?<!be )(?<![^i] was )(?<!is )(?<!'s )"
    r"(?:kidding|joking)\b(?! (?:me|is|aside))"
    r"|(?<!the )(?<!\ba )(?<![+&] )j/?k\b(?! (?:is|was|claim))"  # JK is also the Jailkeeper
    r"|(?:sike|psych|not really)(?:[,.!)]|\W*$)"
    r"|(?:ignore (?:that|this)|disregard(?: th(?:at|is))?|scratch that|as if|not mine)(?:[,.!)]|\W*$)"
)
RETRACTION = re.compile(
    rf"\b(?:{_JOKE}|(?<!for )not (?:\w+ ){{0,2}}yet\b"
    r"|not (?:a )?(?:real|serious)\b|fake ?(?:vote|hammer)|(?:just|only) testing"
    r"|(?:don't|do not|doesn't|does not) count (?:th|it)|scratch that|(?:never ?mind|nvm|or not|nah|no way)\W*$"
    r"|(?:i'?m|i am|i'll) (?:staying|stay|sticking) (?:put|here|where)"
    r"|my vote (?:stays|stands|remains)|keeping my vote)|(?<!\S)/[sj]\b"
)
# Text after an arrow or a dash, or on the next line, that describes the command as someone else's, past or unreal.
COMMENTARY = re.compile(
    r"\W*(?:(?:th(?:is|at)|which|it)(?:'s| is| was)?|is|was) "
    r"(?:(?:exactly|just|literally|all) )?(?:what(?! i mean)|how|from"
    r"|(?:the|his|her|their|your) (?:post|vote|one|quote|format))\b"
    r"|\(would\b|= "
    r"|[\s(]*+(?:\^|<-|←|↑)\W*+(?:\S++ ){0,4}(?:was|would|if|from|by|said|wrote|posted|\w+'d)\b"
)
# A new sentence that attributes the command to someone else, or calls it unreal.
DISCLAIMER = re.compile(
    r"\W*th(?:is|at)(?:'s| is| was) (?:(?:exactly|literally) )?"
    r"(?:(?:what|all|how) (?:i(?:'d| would)|(?!i\b)(?:\w+ ){1,2}(?:posted|said|wrote|would))"
    r"|(?:his|her|their|your|\w+'s) (?:\w+ )?(?:post|vote)\b)"
)
# The next line retracts the command, or continues a sentence in which the command is a noun.
SEQUEL = re.compile(
    rf"\W*(?:(?:lol|haha|ok|no|nah|i'm|i am|just|only|actually|wait|edit|oops)\W+)*(?:{_JOKE})"
    r"|(?:and|but|then) (?:then )?(?:he|she|they|never|didn't|\w{3,}ed)\b"
    r"|(?:was|would be) (?:the|his|her|their|your|\w+'s)\b"
    r"|is what (?!i mean)"
)
_OFFICE = join_words("mayor sheriff king queen leader captain president governor chancellor judge emperor mvp deputy")
OFFICE = re.compile(
    rf"(?:for|as|to be(?:come)?) (?:(?:the|our|town|new|next) )*{_OFFICE}|to lead\b"
    r"|for (?:the )?(?:best|worst|funniest)\b"
)
QUOTE_MARK = re.compile(r"[\"“”]")

# Paraphrases in which the keyword is a noun.
_OWN_VOTE = r"(?:e|ing)?(?: (?:my|the|that|an?))?(?: (?:current|previous|last|old|earlier|random))?$"
RETRACT_LEAD = re.compile(
    rf"\b(?:retract|withdraw|rescind|remov|cancel+|revok|pull|lift|clear|undo|tak(?:e|ing) (?:back|off)){_OWN_VOTE}"
)
TAKE_LEAD = re.compile(rf"\btak{_OWN_VOTE}")
RETRACT_LINK = re.compile(r"\s*(?:is )?(?:hereby )?(?:withdrawn|retracted|rescinded|removed|cancell?ed|revoked)\b")
MOVE_LEAD = re.compile(rf"\b(?:chang|switch|mov|shift|swap+|put+|plac|cast|park|throw){_OWN_VOTE}")
MOVE_LINK = re.compile(r"(?: (?:from|off(?: of)?) .{1,40}?(?: and)?)?(?: (?:back|over))? (?:to|onto|on|for)\b|\s*:")
MY_LEAD = re.compile(r"\bmy(?: (?:new|final|real))?$")
MY_LINK = re.compile(r" (?:now )?(?:goes|is going|moves)(?: back)? (?:to|on|for)\b| is (?:for|now(?: on)?)\b|\s*:")
UNCHANGED_LINK = re.compile(r" (?:stays|stands|remains|is staying|is still|was|on .* (?:stays|stands|was))\b")
