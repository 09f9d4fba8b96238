"""Whole sentences: what comes before a clause, how clauses join, and indicators."""

from itertools import pairwise

from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Cue,
    Det,
    Does,
    Link,
    Linked,
    Mention,
    Pattern,
    Points,
    Pronoun,
    Relative,
    Said,
    Says,
    Stance,
    Within,
    joined,
    mention,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.clauses import acted
from tieout.domain.proof.grammar.rules.nouns import THAT, as_earlier
from tieout.domain.proof.grammar.rules.symbols import BE, DASH, Listed, Noun, Route, Text
from tieout.domain.proof.grammar.rules.transfers import with_tail
from tieout_contracts import statements as s

# The only words that mean nothing, and only at the start.
_OPENERS = (
    "(notably | importantly | it is (observed | noted) that | by (comparison | contrast) | in contrast"
    " | interestingly | however"
    " | of note | according to the (ledger | records)) [,]"
    " | <records_show> that"
)
_INDICATOR = (
    "[possible | potential] [a | an | the] <indicator>"
    " [activity | pattern | indicator | behavior | behaviour | typology]"
)
_A_PATTERN = (
    "[(a pattern | activity | a sequence | behavior | behaviour) [that is] | in a (manner | pattern)"
    " | which (is | are)]"
)
_FRAMES = (s.Dated | s.Spans | s.InWindow | s.OnWeekday | s.AtTime | s.Covers | s.HasId | s.InCurrency | s.Party) | (
    s.Count | s.Via | s.At | s.Lasts | s.Spaced | s.Has | Pronoun | Relative | Within
)
_FRAMING_CUES = (
    Cue.TOTAL,
    Cue.ALL_TOLD,
    Cue.CAME_IN,
    Cue.EVER,
    Cue.BOTH,
    Cue.EITHER_SIDE,
    Cue.OCCASIONS,
    Cue.PER_OCCASION,
    Cue.THROUGHOUT,
    Cue.BY_VALUE,
    Cue.BY_NUMBER,
    Cue.AGAIN,
    Cue.APIECE,
    Cue.ON_AVERAGE,
)
_NO_TEXT, _NOWHERE = Text(()), Route(())

g.ONLY.means(
    (Cue.EXCLUSIVE,),
    "only | sole",
    "{D|B}-{400|200} was the sole {beneficiary|sender} of the {outgoing|incoming} wires.",
)


@g.PATTERN.rule(
    f"(consistent with | in (keeping | line) with | (indicative | suggestive | characteristic) of) {_INDICATOR}",
    "{There were three cash deposits, consistent with structuring. [T4 T5 T6]|B-200 sent two wires, consistent"
    " with structuring.}",
)
def _consistent_with(indicator: str) -> Points:
    return (Pattern(indicator),)


@g.SUGGESTS.rule(
    "([may] (indicate | suggest) | indicates | suggests | (point | points) to | (align | aligns) with"
    " | (look | looks) like"
    " | (bear | bears) the hallmarks of"
    " | (fit | fits | satisfy | satisfies | meet | meets | met | match | matches | matched"
    " | trigger | triggers | triggered) [the (criteria | definition) (for | of)] | form | forms | formed"
    f" | exhibit | exhibits | exhibited | display | displays | displayed | show | shows | showed) {_INDICATOR}",
    "The {three cash deposits meet the structuring indicator. [T4 T5 T6]|two wires from B-200 form a cycle.}",
)
def _suggests(indicator: str) -> Points:
    return (Pattern(indicator),)


g.SUGGESTS.means(
    (Pattern(None),),
    "(matched | match | triggered) no (indicator | indicators)"
    " | did not (match | trigger) any (indicator | indicators)",
    "{|The three cash deposits matched no indicator.}",
)
g.HEAD.means(
    mention(Det.THESE, True, Cue.MASS),
    "(this | the) pattern | this",
    "This pattern is consistent with structuring. [T4 T5{ T6|}]",
)


@g.ACTION.rule("<suggests>", "The account exhibits {structuring. [T4 T5 T6]|a fan-in pattern.}")
def _exhibits(suggests: Says) -> Mention | None:
    return None if suggests[0].point == Pattern(None) else mention(Det.THESE, True, *suggests, Cue.MASS, Does.HAVE)


@g.CLAUSE.rule("no (indicator | indicators) (matched | (was | were) (matched | triggered))", "{|No indicator matched.}")
def _none_matched() -> Mention:
    return mention(Det.THE, True, s.InWindow(), Pattern(None), Cue.MASS, Cue.GENERIC)


@g.FRONT.rule(
    "<mod> [<more:front>] | <mod> , <more:front> | <mod:open> , [<more:front>]", "On {4|2} March, C-300 sent $1,800."
)
def _front(mod: Says, more: Says = ()) -> Says | None:
    is_frame = all(isinstance(said.point, _FRAMES) or said.point in _FRAMING_CUES for said in mod)
    repeats = (
        more
        and any(isinstance(said.point, s.Dated) for said in mod)
        and any(isinstance(said.point, s.Dated) for said in more)
    )
    return (*taken(Stance.FRAMING, mod), *more) if is_frame and not repeats else None


@g.FRONT.rule("having <actions> ,", "Having {spent $35|withdrawn $900}, the customer {withdrew $900|spent $35}.")
def _having(actions: Mention) -> Points:
    return (Relative(s.Order.AFTER, None, actions.given(Said(Cue.SAME_ACTOR, (0, 0)))),)


@g.FRONT.rule("[out] of <whole:one> ,", "Of the three cash deposits, {two were|one was} at Fresno.")
def _of(whole: Mention) -> Points:
    return (Linked(Link.PART_OF, as_earlier(whole) or whole),)


g.FRONT.means(
    (Linked(Link.PART_OF, THAT),), "thereof", "B-200 sent $4,200 in all; thereof {$1,200|$1,800} came in March."
)


@g.FRONT.rule("at <amount>", "At {$9,700|$9,500}, the Clovis deposit was the largest credit.")
def _at_amount(amount: Says) -> Says:
    return taken(Stance.ASIDE, amount)


g.FRONT.means((Cue.TOTAL, Cue.ALL_TOLD), "taken together", "Taken together, B-200 sent {$4,200|$1,200}.")


@g.FRONT.rule(
    "taking <party> together ,", "Taking both of her accounts together, the largest credit was {$9,700|$3,000}."
)
def _taking_together(party: Says) -> Points | None:
    numbers = [said for said in party if isinstance(said.point, s.Has)]
    return (s.Party(s.End.EITHER, (s.Role.CUSTOMER,)), *numbers) if numbers else None


g.FRAMED.passes("<clause>")


@g.FRAMED.rule("<front> [,] <framed:clause>", "In {April|March}, B-200 sent $3,000.")
def _framed(front: Says, framed: Mention) -> Mention:
    return framed.given(*front)


g.CLAUSES.passes("<framed>")


@g.CLAUSES.rule("for context , <framed>", "For context, B-200 sent {two|three} wires. [T1]")
def _for_context(framed: Mention) -> Mention:
    """Its rows need not be cited."""
    return framed.given(Cue.BACKGROUND)


@g.GAPPED.rule(
    "<head> <complement> [[,] and <more:gapped> | , <more:gapped>]",
    "The largest cash deposit was $9,700 and the smallest {$9,000|$9,500}.",
)
def _gapped(head: Mention, complement: Says, more: Mention | None = None) -> Mention | None:
    """A clause that leaves out "was"."""
    if not (head.det is Det.REST or (head.det is Det.PICK and head.where(Cue.ELLIPTIC))):
        return None
    clause = head.given(*taken(Stance.TOLD, complement), Cue.STATE, Cue.SUBJECT)
    return joined((clause, more))._replace(plural=False) if more else clause


@g.CLAUSES.rule(
    "[<front> [,]] <clause> ([,] (and | while | whilst | but | yet | whereas | although)"
    " (<more:clauses> | <more:gapped>)"
    " | , <more:gapped> | , <rest:clauses>)",
    "In March, {B|C}-{200|300} sent {$1,200|$1,800} and {C|B}-{300|200} sent {$1,800|$3,000}.",
)
def _clauses(
    clause: Mention, more: Mention | None = None, rest: Mention | None = None, front: Says = ()
) -> Mention | None:
    """A bare comma joins clauses only in a list that ends with "and"."""
    if (rest and not rest.where(Cue.CLAUSES)) or (more and more.where(Cue.AFTER_WHICH)):
        return None
    return joined((clause, *filter(None, (more, rest))))._replace(plural=False).given(*front, Cue.CLAUSES)


@g.CLAUSES.rule(
    "(although | while | though) <first:framed> , <second:clauses>",
    "Although B-200 sent {two wires|one wire}, C-300 sent one wire.",
)
def _although(first: Mention, second: Mention) -> Mention:
    return joined((first, second))._replace(plural=False).given(Cue.LOOSELY)


@g.CLAUSES.rule(
    "[<front> [,]] <first:clause> , with <second:clause>",
    "On 4 March, C-300 sent $1,800, with the account paying {$1,800|$2,000}.",
)
def _with(first: Mention, second: Mention, front: Says = ()) -> Mention | None:
    if second.det is Det.A and not second.has(Actor):
        return None  # it may be one of those just mentioned
    when = [x for x in first.says if isinstance(x.point, s.Dated | s.InWindow) and not second.has(s.Dated, Relative)]
    return _although(first, second.given(*taken(Stance.FRAMING, when))).given(*front)


@g.CLAUSES.rule(
    "[<front> [,]] <clause> [,] after which <more:framed>",
    "The customer {spent $35|withdrew $900}, after which {$900|$35} was {withdrawn|spent}.",
)
def _after_which(clause: Mention, more: Mention, front: Says = ()) -> Mention:
    later = more.given(Said(Relative(s.Order.AFTER), (0, 0), Stance.TRAILING))
    return joined((clause.given(*front), later))._replace(plural=False).given(Cue.AFTER_WHICH)


@g.TEXT.rule(f"[{_OPENERS}] <clauses> [; [and] <text>]", "B-200 sent $1,200; C-300 sent {$1,800|$1,200}.")
def _text(clauses: Mention, text: Text = _NO_TEXT, records_show: bool = False) -> Text:
    return text._replace(clauses=(clauses, *text.clauses))


@g.TEXT.rule(
    "(in addition | additionally | also | furthermore | further | moreover | separately) [,] <text>",
    "There were three cash deposits; in addition, there was a {$1,200 wire|$9,500 cash deposit}.",
)
def _besides(text: Text) -> Text:
    first, *rest = text.clauses
    return text._replace(clauses=(first.given(Said(Cue.ALSO, (0, 1))), *rest))


@g.TEXT.rule(
    f"[(<label:on> | <label:party_label> | [reference | ref [.] | transaction] <label:id_label>) (: | {DASH})]"
    " <transfers> [; <text>]",
    "{4|2} March: a wire of $1,800 from C-300.",
)
def _a_note(transfers: Mention, label: Says = (), text: Text = _NO_TEXT) -> Text | None:
    """A bare phrase says that its transfers took place."""
    is_news = all(each.det in (Det.A, Det.SOME, Det.AMOUNT, Det.NO) for each in transfers.parts or (transfers,))
    own_label = (s.Party,) if label and isinstance(label[0].point, s.Party) else (s.Dated, s.HasId)
    text = text._replace(clauses=tuple(each if each.has(*own_label) else each.given(*label) for each in text.clauses))
    return (
        _text(transfers.given(*label, Cue.EXISTS), text)._replace(has_fragment=True)
        if is_news and not transfers.where(Cue.ELLIPTIC)
        else None
    )


@g.TEXT.rule("<front> , <transfers>", "On {4|5} March, $1,800 wired to D-400.")
def _a_dated_note(front: Says, transfers: Mention) -> Text | None:
    is_a_time = all(isinstance(said.point, s.Dated | Relative) for said in front)
    return _a_note(transfers, front) if is_a_time else None


@g.SENTENCE.rule("<text> [[,] as follows | [,] (listed | shown | set out) below] :")
def _introducing(text: Text) -> Text:
    return text


@g.TEXT.rule(
    "<clause> : <text>", "This is consistent with {structuring|fan-in}: there were three cash deposits. [T4 T5 T6]"
)
def _as_shown_by(clause: Mention, text: Text) -> Text | None:
    return _text(clause, text) if clause.has(Pattern) else None


@g.PARTY_LABEL.rule("<name>", "{Carl Moss|Bolt Ltd}: a wire of $1,800.")
def _with_whom(name: s.Who) -> Points:
    return (s.Party(s.End.OTHER, (name,)),)


@g.ID_LABEL.rule("<id>", "{T2|T1}: wire of $1,800 from C-300.")
def _labelled(id: str) -> Points:
    return (s.HasId((id,)),)


@g.HOPS.rule(
    "[,] [and] [then | next | finally | thence | thereafter]"
    " ([on] to <who> [<hops>] | back to <home:who> | through <whos> <hops>)",
    "Funds moved from C-300 to the account, then to {D-400|C-300}.",
)
def _hops(
    who: s.Who | None = None, home: s.Who | None = None, whos: Listed[s.Who] | None = None, hops: Route = _NOWHERE
) -> Route | None:
    if home:
        return Route((home,), is_back=True)
    return (
        None
        if whos and whos.is_choice
        else hops._replace(stops=(*([who] if who else whos.items if whos else ()), *hops.stops))
    )


@g.CLAUSE.rule(
    "[the] (funds | money) (moved | travelled | traveled | passed | flowed | went) from <who> <hops>",
    "Funds moved from C-300 to the account and {on|back} to D-400.",
)
def _route(who: s.Who, hops: Route) -> Mention | None:
    if len(hops.stops) < 2 or (hops.is_back and hops.stops[-1] != who):
        return None
    legs = [
        mention(Det.A, False, s.Party(s.End.SENDER, (a,)), s.Party(s.End.RECEIVER, (b,)))
        for a, b in pairwise((who, *hops.stops))
    ]
    return joined((legs[0], *(leg.given(Relative(s.Order.AFTER)) for leg in legs[1:])))._replace(plural=False)


@g.SENTENCE.rule(
    "[[the] funds (moved | travelled | traveled) in] <named> : <text> [.]",
    "{Structuring: there were three cash deposits. [T4 T5 T6]|Fan-in: there were three cash deposits.}",
)
def _headed(named: Says, text: Text) -> Text:
    return text._replace(says=named)


@g.SENTENCE.rule(
    f"[(for example | for instance | specifically | in particular) ,] <text> [(, | {DASH})"
    f" ({_A_PATTERN} <pattern> | (which | a pattern that) <pattern:suggests>"
    " | so <pattern:named> is (met | triggered)"
    " | [thereby] [suggesting | indicating | forming | completing | meeting | matching] <pattern:named>)] [.]",
    "There were {three cash deposits, which suggests structuring."
    " [|two wires from B-200, which suggests structuring. [T1 T9 }T4 T5 T6]",
)
def _sentence(text: Text, pattern: Says = ()) -> Text:
    return text._replace(says=pattern)


g.NAMED.rule(_INDICATOR, "There were three cash deposits, {suggesting structuring. [T4 T5 T6]|forming a cycle.}")(
    _consistent_with
)


@g.SENTENCE.rule(
    f"<named> {BE} (met | triggered | observed | identified | noted | seen | evident)"
    " ((by | in) <text> | [,] (when | with | in which) <text> | : <text>) [.]",
    "The {structuring|fan-in} indicator is met by three cash deposits. [T4 T5 T6]",
)
def _is_shown_by(named: Says, text: Text) -> Text:
    return _headed(named, text)


@g.TEXT.rule(
    f"[(<label:on> | [reference | ref [.] | transaction] <label:id_label>) (: | {DASH})] <nominal> [<mods>] [<tail>]",
    "4 March: {outgoing wire, $1,800, beneficiary D-400|$1,200 wire to D-400}.",
)
def _a_terse_note(nominal: Noun, label: Says = (), mods: Says = (), tail: Says = ()) -> Text | None:
    """With no article, if it gives the amount."""
    one = mention(Det.A, False, *nominal.says, *taken(Stance.TRAILING, mods))
    is_priced = any(isinstance(said.point, Amount) for said in (*nominal.says, *tail))
    return _a_note(whole, label) if is_priced and not nominal.plural and (whole := with_tail(one, tail)) else None


@g.FRAMED.rule("<profile> , <subject> <actions>", "A customer since {2019|2020}, Ana Ruiz withdrew $900.")
def _described_first(profile: Says, subject: Says, actions: Mention) -> Mention | None:
    is_the_customer = [said.point for said in subject] == [s.Party(s.End.OTHER, (s.Role.CUSTOMER,))]
    return acted(subject, actions).given(*profile) if is_the_customer else None
