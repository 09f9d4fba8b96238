"""Who did what: verbs and their subjects."""

from collections.abc import Iterator
from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.meaning.direction import own
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.meaning.pronouns import replaced
from tieout.domain.proof.grammar.names import words_in
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Det,
    Does,
    Linked,
    Mention,
    NonsenseError,
    Only,
    Point,
    Pronoun,
    Referent,
    Said,
    Says,
    Stance,
    UnreadableError,
    Usually,
    taken,
)
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import bare
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_BY_HAND = (s.Via((ChannelKind.CASH,)), s.Via((ChannelKind.CHEQUE,)))


def with_roles(whole: Mention, discourse: Discourse) -> Says:
    """Its points, with each verb's subject at its end of the transfer and each pronoun replaced."""
    verbs: list[tuple[Said, Says]] = []
    for said in whole.says:
        if isinstance(said.point, Does):
            verbs.append((said, ()))
        elif isinstance(said.point, Actor):
            is_verbless = not verbs or verbs[-1][1]
            if is_verbless and any(x is Cue.POSTED and stance is not Stance.NAMING for x, _, stance in whole.says):
                discourse.doubt("it is not clear who paid whom", said.span)  # "taken by B"
            verb = said._replace(point=Does.MAKE) if is_verbless else verbs.pop()[0]
            verbs.append((verb, tuple(replaced(said.point.party, None, discourse))))
    if actors := [party for _, party in verbs if party]:
        who = (each.point.options[0] for each in actors[-1] if isinstance(each.point, s.Party))
        discourse.actor = next(who, s.Role.SOMEONE)
        if discourse.actor_is_other and not discourse.others and (span := max(discourse.meant, default=(0, 0)))[0]:
            discourse.doubt("it is not clear who is meant; give the name or the account", span)  # "after he ..., B ..."
    rest = [said for said in whole.says if not isinstance(said.point, Does | Actor)]
    says = tuple(replaced(rest, discourse.actor if actors else None, discourse))
    points = [said.point for said in says]
    if Cue.POSTED in points and s.Way.IN not in points and not actors:
        says = tuple(_as_holder(said, discourse) for said in says)
    if any(said.point == Usually(s.Via((ChannelKind.CARD,))) and said.stance is Stance.NAMING for said in says):
        says = tuple(_as_merchant(said, discourse) for said in says)
    mentioned = [
        who
        for said in (*says, *sum(actors, ()))
        if isinstance(each := bare(said.point), s.Party)
        for who in each.options
    ]
    others = (who for who in mentioned if isinstance(who, s.Named | s.Account) and not discourse.setting.is_own(who))
    discourse.others += [who for who in others if who not in discourse.others]
    if [verb.point for verb, _ in verbs] == [Does.HAVE] and _may_be_held(whole._replace(says=says)):
        discourse.doubt("that may be a balance, which the ledger does not give", verbs[0][0].span)
    acts = [each for verb, party in verbs for each in _act(verb, party, whole._replace(says=says), discourse)]
    return (*says, *acts)


def _may_be_held(whole: Mention) -> bool:
    """ "Has $5 offshore": a sum, with no word that says that it moved."""
    is_a_sum = whole.det is Det.AMOUNT or (whole.where(Cue.MASS) and whole.det is not Det.THESE)
    return bool(is_a_sum) and not any(
        isinstance(point, Usually)
        or point in (Cue.POSTED, Cue.CAME_IN, Cue.TURNOVER)
        or (isinstance(point, s.Way) and stance is Stance.NAMING)
        or (isinstance(point, s.Party) and point.end is s.End.SENDER)
        for point, _, stance in whole.says
    )


def _as_merchant(said: Said, discourse: Discourse) -> Said:
    """A purchase "from" a shop is a payment to it."""
    point = said.point
    is_shop = isinstance(point, s.Party) and point.end is s.End.SENDER and not own(point, discourse)
    return (
        said._replace(point=s.Party(s.End.RECEIVER, point.options)) if is_shop and isinstance(point, s.Party) else said
    )


def _as_holder(said: Said, discourse: Discourse) -> Said:
    point, scene = said.point, discourse.setting.scene
    owner = own(point, discourse)
    is_subject = (
        owner
        and isinstance(point, s.Party)
        and point.end is s.End.RECEIVER
        and scene.subject.account in scene.accounts(owner)
    )
    return said._replace(point=replace(point, end=s.End.EITHER)) if is_subject and isinstance(point, s.Party) else said


def _act(verb: Said, party: Says, whole: Mention, discourse: Discourse) -> Iterator[Said]:
    does, points = verb.point, [said.point for said in whole.says]
    if not party:
        usual = {Does.SEND: s.Way.OUT, Does.RECEIVE: s.Way.IN, Does.DEPOSIT: s.Way.IN, Does.CREDIT: s.Way.IN}
        is_with = any(
            isinstance(each, s.Party) and each.end is s.End.OTHER and not own(each, discourse) for each in points
        )
        if whole.det is Det.NO and (Cue.MOVED in points or (is_with and does is not Does.WITHDRAW)):
            return  # "no cash was moved", in or out
        if isinstance(does, Does) and (does in usual or does is Does.WITHDRAW):
            yield verb._replace(point=Usually(usual[does]) if does in usual else s.Way.OUT)
        return
    if (
        does is Does.MAKE
        and whole.det is Det.AMOUNT
        and verb.stance is Stance.TRAILING
        and Cue.EXISTS in points
        and Cue.CAME_IN not in points
    ):
        raise NonsenseError("that may mean earned; say sent or received", verb.span)
    if does is Does.DEPOSIT and any(
        isinstance(x, s.Party) and x.end is s.End.OTHER and not own(x, discourse) for x in points
    ):
        raise UnreadableError("it is not clear who paid whom", verb.span)
    if not (owner := next(filter(None, [own(said.point, discourse) for said in party]), None)):
        if does is Does.TAKE_PART:
            yield from taken(Stance.TOLD, party)
            return
        if does is Does.HAVE and any(
            isinstance(x, s.Party) and x.end is s.End.SENDER and own(x, discourse) for x in points
        ):
            does = Does.RECEIVE  # "B has had $5 from the customer"
        if does in (Does.WITHDRAW, Does.BE, Does.HAVE):
            problem = NonsenseError if does is Does.WITHDRAW else UnreadableError  # a cheque is "drawn by" its payer
            raise problem("only the customer's own accounts and record are known", party[0].span)
        if does is Does.DEPOSIT and (_BY_HAND[1] in points or Cue.BANKED in points):
            raise UnreadableError("the ledger shows who paid, and not who took it to the bank", party[0].span)
        yield verb._replace(point=Cue.OTHERS_DOING)
        stance = (
            Stance.TOLD if verb.stance is Stance.TRAILING and whole.det in (Det.PICK, Det.THE_ONLY) else verb.stance
        )
        yield from taken(stance, at(s.End.RECEIVER if does is Does.RECEIVE else s.End.SENDER, party))
        return
    if does is Does.WITHDRAW and owner is s.Role.CUSTOMER and _names_another_taker(discourse.setting):
        raise UnreadableError("the ledger names someone else as taking the cash; say that it was withdrawn", verb.span)
    ends = {each.end for each in points if isinstance(each, s.Party) and own(each, discourse)}
    implied: list[Point]
    by_hand = owner is s.Role.CUSTOMER and s.End.RECEIVER in ends and _BY_HAND[0] in points
    if (
        does is Does.DEPOSIT
        or (does is Does.MAKE and s.Way.IN in points)
        or (does in (Does.SEND, Does.MAKE) and by_hand)
    ):
        end, implied = (
            s.End.EITHER,
            [s.Way.IN] if s.End.SENDER in ends or _BY_HAND[1] in points else [s.Way.IN, s.PaidIn()],
        )
    elif does in (Does.HAVE, Does.BE, Does.TAKE_PART) or _goes_either_way(does, whole, discourse):
        end, implied = s.End.EITHER, []
    else:
        end, implied = (s.End.RECEIVER, [s.Way.IN]) if does is Does.RECEIVE else (s.End.SENDER, [s.Way.OUT])
    yield from taken(verb.stance, at(end, party))
    yield from (verb._replace(point=point) for point in implied if s.Way.WITHIN not in points)


def _goes_either_way(does: Point, whole: Mention, discourse: Discourse) -> bool:
    """ "Made one cash transaction" and "moved no cash" take in deposits."""
    if whole.det is Det.NO and not whole.where(Cue.NOT_BY_HAND) and not whole.has(s.Party, s.InCountry):
        is_by_hand = whole.where(Cue.GENERIC) or any(said.point in _BY_HAND for said in whole.says)
        if is_by_hand and (whole.where(Cue.MOVED) or whole.where(Cue.ORDERED)) and not discourse.generous:
            return True
    return does is Does.MAKE and bool(whole.where(Cue.GENERIC)) and whole.det is not Det.A


def _names_another_taker(setting: Setting) -> bool:
    """Of cash that left the customer's accounts."""
    scene, customer = setting.scene, setting.scene.subject.customer
    cash = (x for x in setting.cited if x.sender in scene.own and scene.book.kind_of(x.channel) is ChannelKind.CASH)
    harmless = {"cash", "atm", "self", *words_in(customer.name if customer else "")}
    return any(row.receiver_name and harmless.isdisjoint(words_in(row.receiver_name)) for row in cash)


def opened(says: Says) -> Says:
    """With "only by wire" as the aside that it is: all of them were by wire."""
    return tuple(
        each
        for said in says
        for each in (
            (*taken(Stance.ASIDE, said.point.says), said._replace(point=Cue.TOTAL), said._replace(point=Cue.SOLE))
            if isinstance(said.point, Only)
            else (said,)
        )
    )


def refuse_an_unclear_who(link: Said, whole: Mention, discourse: Discourse) -> None:
    """ "Who" is read as the other party, so there must be just one, and it must stand just before."""
    says = link.point.other.says if isinstance(link.point, Linked) else ()
    actors = [said.point for each, _, _ in says if isinstance(each, Actor) for said in each.party]
    in_order = sorted(whole.says, key=lambda said: said.span)
    before = [point for point, span, _ in in_order if isinstance(point, s.Party) and span < link.span]
    if Pronoun(s.End.OTHER, Referent.THAT_PARTY) in actors and before:
        ends = {party.end for party in before if not own(party, discourse)}
        if len(ends) > 1 or own(before[-1], discourse):
            raise UnreadableError("it is not clear who is meant; give the name or the account", link.span)
