"""What the ledger says of a payment besides its figures: its reference, and whether it went through."""

import re

from tieout.domain.english.dates import MONTHS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Actor,
    Amount,
    Det,
    Does,
    Mention,
    Points,
    Says,
    Stance,
    described,
    marked,
    mention,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.parties import one_or_each
from tieout.domain.proof.grammar.rules.symbols import BE, WAS, Listed, Noun
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

_FIELD = (
    "[payment] (reference | ref [.] | memo [line] | description | narrative | message | text | narration | message"
    " | remittance information)"
)
_FIELDS = "[payment] (references | memos | descriptions | narratives)"
_IN_VAIN = (
    "[,] but (moved no money | [was] not completed | [it | the (payment | wire | transfer)] did not go through"
    " | [it] was (declined | blocked | rejected))"
)
_MARKED = (
    "(marked | labelled | labeled | referenced | described | narrated | annotated | tagged | captioned) [as [a | an]]"
)


@g.QUOTE.rule("<quoted>")
def _whole_reference(quoted: str, setting: Setting) -> s.Quote | None:
    """A full stop or a comma inside the quotation marks is the sentence's, unless the reference has it."""
    if setting.scene.knows(quoted):
        return None
    text = quoted if quoted.casefold() in setting.descriptions else quoted.rstrip(".,") or quoted
    # A number or a date may be left off, but another word may change the sense: "Loan repayment".
    as_words = re.compile(rf"\W*{re.escape(said := text.casefold())}(?!\w)(?:[\W\d_]|\b(?:{'|'.join(MONTHS)})\b)*")
    holding = [each for each in setting.descriptions if said in each and each != said]
    if not any(map(as_words.fullmatch, holding)):
        return None if holding and said not in setting.descriptions else s.Quote(text)
    return s.Quote(text, is_part=True) if all(map(as_words.fullmatch, holding)) else None


@g.MOD.rule(
    f"(referencing | quoting | citing | (with | under) [the] {_FIELD} | {_MARKED}) <reference>",
    "B-200 sent {$1,200|$1,800} referencing INV 17.",
)
def _unquoted(reference: str) -> Points:
    return (s.Referenced((s.Quote(reference),)),)


@g.PREDICATE.rule(
    "(references | referenced | quotes | quoted) <reference>", "The {$1,200|$1,800} credit quotes INV 17."
)
def _quotes(reference: str) -> Points:
    return *_unquoted(reference), Cue.STATE


@g.QUOTE.rule(r"<quoted> \[ … \]", "B-200 sent $1,200 with the reference “{INV|Loan}” […].")
def _part_of_a_reference(quoted: str) -> s.Quote:
    return s.Quote(quoted, is_part=True)


@g.MOD.rule(
    f"((with | bearing | carrying | quoting | citing | under | using) [the | a] ({_FIELD} | {_FIELDS}) [:]"
    " [of | reading]"
    f" | {_MARKED} | referencing | quoting | citing | for | as [a | an] | with (the | a) note | {_FIELD} [:]) <quotes>",
    "C-300 sent $1,800 marked “{Loan|Gift}”.",
)
def _referenced(quotes: Listed[s.Quote]) -> Points:
    return (one_or_each(s.Referenced(tuple(quotes.items)), quotes.is_choice),)


@g.PREDICATE.rule(
    "((carried | carries | carry | bore | bears | bear | had | has | have | quoted | used) (the | a)"
    f" ({_FIELD} | {_FIELDS})"
    " | referenced | references | quotes | quoted) <quotes>",
    "The wire from C-300 bore the memo “{Loan|INV 17}”.",
)
def _carried(quotes: Listed[s.Quote]) -> Points:
    return *_referenced(quotes), Cue.STATE


@g.CLAUSE.rule(
    f"the ({_FIELD} | {_FIELDS}) (on | of | for) <plain> ({BE} | read | reads) <quotes>",
    "The memo on the wire from {C-300|B-200} reads “Loan”.",
)
def _the_reference_was(plain: Mention, quotes: Listed[s.Quote]) -> Mention:
    return described(plain).given(*taken(Stance.TOLD, marked(_referenced(quotes), UNMARKED)), Cue.STATE, Cue.SUBJECT)


@g.KIND.rule("<purpose>", "The account made a rent payment of {$2,000|$1,800}.")
@g.MOD.rule("(in | for | as) <purpose>", "The account paid {$2,000|$1,800} in rent.")
def _for_a_purpose(purpose: str) -> Points:
    return (s.Referenced((s.Quote(purpose, is_part=True),)),)


@g.NOUN.rule("<purpose>", "Rent totalled {$2,000|$1,800}.")
def _purpose(purpose: str) -> Noun:
    return Noun(True, marked((*_for_a_purpose(purpose), Cue.MASS), UNMARKED))


@g.HEAD.rule("[<owner>] [<kind>] <purpose> of <sum>", "Her rent of {$2,000|$1,800} was paid on 16 April.")
def _so_much_for_a_purpose(purpose: str, sum: s.Figure, kind: Says = (), owner: Says = ()) -> Mention:
    return mention(Det.AMOUNT, False, Amount((sum,)), *owner, *kind, *_for_a_purpose(purpose))


@g.HEAD.rule("(a | an) [<kind>] <purpose>", "The account paid a rent of {$2,000|$1,800}.")
def _one_for_a_purpose(purpose: str, kind: Says = ()) -> Mention:
    return Mention(Det.A, False, marked((*kind, *_for_a_purpose(purpose)), UNMARKED))


g.KIND.means((s.Attempted(),), "attempted | declined | blocked | rejected", "{|There was an attempted wire of $1,200.}")
g.MOD.means((s.Attempted(),), "declined or blocked", "{|There was a wire of $1,200 declined or blocked.}")
g.MOD.means((s.Reversed(),), "part of a reversal", "{|The $1,200 wire was part of a reversal.}")


g.KIND.means((Cue.BOOKED,), "completed | successful", "B-200 sent {two|three} completed wires.")


@g.PREDICATE.rule(
    f"{WAS} (attempted | declined | blocked | rejected) [<mods>] [{_IN_VAIN}]",
    "{|A $1,200 wire was declined on 2 March.}",
)
def _was_stopped(mods: Says = ()) -> Points | None:
    """The ledger does not say who stopped it."""
    return None if any(isinstance(said.point, Actor) for said in mods) else (s.Attempted(), *mods, Cue.EXISTS)


@g.CLAUSE.rule("<plain> was stopped [<mods>]", "{|A $1,200 wire was stopped on 2 March.}")
def _one_was_stopped(plain: Mention, mods: Says = ()) -> Mention | None:
    """Of several, or of a standing order, it may mean that they ceased."""
    is_one = plain.det in (Det.A, Det.THE) and not plain.plural and plain.has(Amount)
    has_a_label = any(isinstance(x, s.Via) and isinstance(x.options[0], s.Label) for x, _, _ in plain.says)
    if not (is_one and not has_a_label and (told := _was_stopped(mods))):
        return None
    return described(plain).given(*taken(Stance.TOLD, marked(told, UNMARKED)), Cue.SUBJECT)


@g.VERB.rule("(attempted | tried) to <stem>", "{|The customer tried to send $1,800.}")
def _tried_to(stem: Says) -> Points:
    return *stem, s.Attempted()


g.VERB.means((s.Attempted(), Does.MAKE, Cue.EXISTS), "attempted", "{|The customer attempted a $1,800 wire.}")


@g.MOD.rule(
    r"(under | with | per | as | in) [the] [[transaction] (reference | ref [.] | id) | transaction] <ids>"
    r" | under reference <ids:quoteds> | \( ((ref [.] | reference) : | [transaction] id [:]) <ids> \)",
    "C-300 sent $1,800 under reference {T2|T3}.",
)
def _under_reference(ids: Listed[str], setting: Setting) -> Points | None:
    is_text = any(each.casefold() in setting.descriptions and not setting.scene.knows(each) for each in ids.items)
    return None if is_text else (one_or_each(s.HasId(tuple(ids.items)), ids.is_choice),)


@g.MOD.rule(r"\( (see | cf .) <ids> \) | (, | ;) see <ids> | \[ <ids> \]", "C-300 sent $1,800 (see {T2|T3}).")
def _cited(ids: Listed[str], setting: Setting) -> Says | None:
    """A citation does not narrow a count or a total."""
    named = _under_reference(ids, setting)
    return taken(Stance.ASIDE, marked(named, UNMARKED)) if named else None


@g.CLAUSES.rule(f"<framed> {_IN_VAIN}", "{|The customer tried to send $1,800, but the payment did not go through.}")
def _in_vain(framed: Mention) -> Mention | None:
    is_tried = any(said.point == s.Attempted() and said.stance is Stance.TRAILING for said in framed.says)
    return framed if is_tried else None
