"""Whole sentences: how clauses join, and terse notes."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Det,
    Mention,
    Pattern,
    Points,
    Relative,
    Said,
    Says,
    Stance,
    joined,
    mention,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.clauses import acted
from tieout.domain.proof.grammar.rules.symbols import BE, DASH, Noun, Text
from tieout.domain.proof.grammar.rules.transfers import with_tail
from tieout_contracts import statements as s

# The only words that mean nothing, and only at the start.
_OPENERS = (
    "(notably | importantly | it is (observed | noted) that | by (comparison | contrast) | in contrast"
    " | interestingly | however"
    " | of note | according to the (ledger | records)) [,]"
    " | <records_show> that"
)
_A_PATTERN = (
    "[(a pattern | activity | a sequence | behavior | behaviour) [that is] | in a (manner | pattern)"
    " | which (is | are)]"
)
_NO_TEXT = Text(())

g.ONLY.means(
    (Cue.EXCLUSIVE,),
    "only | sole",
    "{D|B}-{400|200} was the sole {beneficiary|sender} of the {outgoing|incoming} wires.",
)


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
def _text(clauses: Mention, text: Text = _NO_TEXT, records_show: Says = ()) -> Text:
    return text._replace(clauses=(clauses.given(*records_show), *text.clauses))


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
    return (
        _text(transfers.given(*taken(Stance.FRAMING, label), Cue.EXISTS), text)._replace(has_fragment=True)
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
    is_a_deed = all(each.det is not Det.NOTHING for each in (actions, *actions.parts))
    return acted(subject, actions).given(*profile) if is_the_customer and is_a_deed else None
