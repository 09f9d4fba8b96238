"""Verbs of payment. `<verb>` is any active form, `<done>` the participle, and `<go>` what a transfer itself does."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Does, Points, Relative, Says, Usually
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import CARD, CASH, CHEQUE, IN, NOT_CASH, OUT, WIRE
from tieout_contracts import statements as s

_IRREGULAR = {
    "send": ("sent", "sent", "sending"),
    "pay": ("paid", "paid", "paying"),
    "make": ("made", "made", "making"),
    "take": ("took", "taken", "taking"),
    "withdraw": ("withdrew", "withdrawn", "withdrawing"),
    "draw": ("drew", "drawn", "drawing"),
    "write": ("wrote", "written", "writing"),
    "supply": ("supplied", "supplied", "supplying"),
    "spend": ("spent", "spent", "spending"),
    **{stem: (f"{stem}{stem[-1]}ed",) * 2 + (f"{stem}{stem[-1]}ing",) for stem in ("transfer", "remit", "transmit")},
}


def _verbs(stems: str, points: Points, example: str = "") -> None:
    active, passive = [], []
    for phrase in stems.split(", "):
        stem, _, particle = phrase.partition(" ")
        past, participle, gerund = _IRREGULAR.get(
            stem, (f"{stem.removesuffix('e')}ed",) * 2 + (f"{stem.removesuffix('e')}ing",)
        )
        active.append(f"({' | '.join({past: 0, participle: 0, gerund: 0})} | did {stem}) {particle}")
        passive.append(f"{participle} {particle}")
    g.VERB.means(points, " | ".join(active), example)
    g.DONE.means(points, " | ".join(passive))
    g.STEM.means(points, " | ".join(stems.split(", ")))


_verbs(
    "send, pay, disburse, distribute, disperse, pass, direct, route, issue, address, release",
    (Does.SEND, Cue.PAID),
    "{C-300|D-400} paid $1,800.",
)
_verbs(
    "move, contribute, supply, provide",
    (Does.SEND, Cue.MOVED),
    "The account moved {$500|$1,200} to S-101.",
)
_verbs("transfer", (Does.SEND, Cue.MOVED, Cue.NOT_BY_HAND), "The account transferred {$1,800|$900}.")
_verbs("remit, transmit", (Does.SEND, NOT_CASH, Cue.NOT_BY_HAND), "The account remitted {$1,800|$900}.")
_verbs(
    "initiate, originate, instruct",
    (Does.SEND, Cue.EXISTS, Cue.ORDERED),
    "The account initiated {one transaction|two transactions} on 4 March.",
)
_verbs("wire", (WIRE, Does.SEND), "The account wired {$1,800|$2,000}.")
_verbs("write", (CHEQUE, Does.SEND, Cue.WRITTEN), "The customer wrote {no cheques|a cheque}.")
_verbs("spend", (Usually(CARD), OUT, Cue.SPENT, Does.SEND), "The customer spent {$35|$1,800}.")
_verbs(
    "forward, send on, pass on, move on, transfer on, pay on",
    (Cue.ONWARD, Does.SEND),
    "The account received {$1,800|$1,200} and forwarded $1,800.",
)
_verbs("wire on", (Cue.ONWARD, WIRE, Does.SEND), "The account received $1,800 and wired on {$1,800|$2,000}.")
_verbs("return", (Cue.BACK, Does.SEND), "The account returned {$2,000 to B-200|$1,800 to D-400}.")
_verbs("receive, collect, accept, take in", (Does.RECEIVE,), "{D-400|C-300} received $1,800.")
_verbs("bank", (Does.DEPOSIT, Cue.BANKED), "{The customer banked $9,500|B-200 banked $1,200}.")
_verbs("deposit, pay in, lodge", (Does.DEPOSIT,), "The customer deposited {$9,500|$1,200}.")
_verbs("wire in", (WIRE, IN, Does.SEND), "{C-300|The account} wired in $1,800.")
_verbs("withdraw, take out, draw, draw out", (Usually(CASH), Does.WITHDRAW), "The customer withdrew {$900|$35}.")
_verbs("credit", (Does.CREDIT,), "{C-300|D-400} credited $1,800 to the account.")
_verbs(
    "make, conduct, execute, effect",
    (Does.MAKE, Cue.EXISTS),
    "The customer made {three cash deposits|a wire of $1,200}.",
)
g.VERB.means((Does.RECEIVE,), "got | (was | were) in receipt of", "{D-400|C-300} got $1,800.")
g.VERB.means(
    (Does.HAVE,), "had | has | saw | recorded | shows | showed | reflects", "The account shows {six|five} credits."
)
g.STEM.means((Does.HAVE,), "have | show | record | see", "The account did not have any {cheques|wires}.")
g.DONE.means((Cue.EXISTS, Cue.POSTED), "applied", "A {debit|credit} of $35 was applied to the account.")
g.DONE.means((Usually(OUT), Cue.POSTED), "taken", "{$35|$1,200} was taken on {20|2} March.")
g.DONE.means((OUT, Cue.POSTED), "debited", "{$35|$1,200} was debited on {20|2} March.")
g.DONE.means(
    (Does.BE, Cue.EXISTS, Cue.POSTED),
    "recorded | documented | posted | booked | processed | cleared | identified | noted | observed",
    "Cash deposits were recorded at {Fresno|Clovis}.",
)

g.GO.means(
    (Usually(IN),),
    "came | come | arrived | landed | coming | arriving",
    "{$1,800 came from C-300|$900 arrived on 21 March}.",
)
g.GO.means((Usually(OUT),), "went | gone | going", "$1,800 went to {D-400|C-300}.")
g.GO.means((OUT,), "left | leaving | exited", "{$900|$1,200} left on {21|2} March.")
g.GO.means(
    (Cue.BACK, Usually(IN)), "returned | returning | (came | come | coming) back", "{|$1,800 came back from C-300.}"
)
g.GO.means(
    (Cue.MOVED,),
    "flowed | moved | passed | travelled | traveled",
    "$1,800 moved from {C-300|the account} to {the account|C-300}.",
)
g.GO.means(
    (Cue.EXISTS,),
    "occurred | took place | cleared | appears | appear | appeared",
    "Cash deposits occurred at {Fresno|Clovis}.",
)

g.GO.means((Cue.EXISTS, Cue.POSTED), "posted", "A wire posted on {4|5} March.")
g.ADVERB.passes("<lag>")
g.ADVERB.means((Cue.AGAIN,), "[once] again", "{B-200|C-300} again sent a wire.")
g.ADVERB.passes("<often>")
g.ADVERB.means((Cue.IN_FULL,), "fully", "The {$1,800|$1,200} from {C-300|B-200} was fully paid out on 4 March.")
g.ADVERB.means((Cue.ALSO,), "also", "{C-300|D-400} also sent $1,800.")
g.ADVERB.means((Cue.APIECE,), "each | both", "B-200 and C-300 each sent {a wire|two wires}.")
g.ADVERB.means((Cue.TOTAL, Cue.ALL_TOLD), "together | collectively", "B-200 and C-300 together sent {$6,000|$3,000}.")


g.VERB.means((Does.RECEIVE, Cue.HABIT), "receives", "The account receives a recurring wire from {B-200|C-300}.")
g.GO.means((Usually(IN), Cue.PRESENT), "arrives | comes", "The wire from C-300 arrives on {4|5} March.")
g.VERB.means((Does.SEND, Cue.HABIT), "sends | pays", "{B-200|C-300} sends a recurring wire.")


@g.VERB.rule("(went on | proceeded) to <stem>", "The account received {$1,800|$3,000} and went on to wire $1,800.")
def _went_on_to(stem: Says) -> Points:
    return *stem, Relative(s.Order.AFTER)


@g.VERB.rule(
    "had [<adverb>] <verb>", "{C-300 sent $1,800; B-200 had sent $1,200|C-300 sent $1,800; B-200 had sent $3,000}."
)
def _had_done(verb: Says, adverb: Says = ()) -> Points:
    return *adverb, *verb, Cue.EARLIER


g.PASSIVE.means((), "was | were | has been | have been | had been")
g.PASSIVE.means((Cue.PRESENT,), "is | are", "The account is paid {$1,200|$1,300} on 2 March.")
