"""Whom a pronoun means. Where it could be two, the sentence is not read."""

from collections.abc import Collection, Iterator

from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.names import may_be_a_person
from tieout.domain.proof.grammar.phrases import (
    NonsenseError,
    Only,
    PartyIn,
    Point,
    Pronoun,
    Referent,
    Said,
    Same,
    Says,
    UnreadableError,
)
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

_PERSONAL = (Referent.HE, Referent.HIS, Referent.IT, Referent.ITS)
_SAME = {s.End.SENDER: s.Counted.SENDERS, s.End.RECEIVER: s.Counted.RECEIVERS}


def replaced(says: list[Said] | Says, actor: s.Who | None, discourse: Discourse) -> Iterator[Said]:
    for said in says:
        match said.point:
            case Pronoun(end, PartyIn() as referent, True):
                parties = _referent(end, referent, actor, said.span, discourse)
                yield from (said._replace(point=s.Not(each)) for each in parties if isinstance(each, s.Party))
            case Pronoun(end, referent):
                yield from (said._replace(point=each) for each in _referent(end, referent, actor, said.span, discourse))
            case Only(inner):
                yield said._replace(point=Only(tuple(replaced(inner, actor, discourse))))
            case _:
                yield said


def _referent(
    end: s.End, referent: Referent | PartyIn, actor: s.Who | None, span: Span, discourse: Discourse
) -> Iterator[Point]:
    rivals, last = discourse.rivals(), discourse.actor
    if referent is Referent.NOT_THE_LAST:  # one who "sent $5 and $7" is not set against themselves
        rivals = [each for each in rivals if not discourse.drafts[each.group].has_words_at(span)]
    if referent is Referent.ANOTHER_PARTY and not rivals:
        rivals = [s.PartyOf(place, s.End.OTHER) for place in discourse.previous[-1:]]
    rival = rivals[-1] if rivals else None
    scene = discourse.setting.scene
    people: list[object] = [who for who in discourse.others if could_be_a_person(who, scene)]
    described = (each for draft in discourse.drafts for each in draft.said() if isinstance(each, s.Party))
    people += ["an individual" for each in described if s.Role.PERSON in each.options]
    who: s.Who | None = None
    match referent:
        case _ if span in discourse.meant:
            who = discourse.meant[span]
        case PartyIn(its, letter):
            who = s.PartyOf(discourse.one(discourse.tags.get(letter, ()) if letter else discourse.previous, span), its)
        case Referent.NOT_THE_LAST | Referent.ANOTHER_PARTY if rivals and discourse.setting.cites_a_party_twice:
            pass
        case Referent.NOT_THE_LAST | Referent.ANOTHER_PARTY if rivals or referent is Referent.NOT_THE_LAST:
            yield s.Party(end, (s.Role.SOMEONE,))
            yield from (s.Not(s.Party(end, (each,))) for each in rivals)
            return
        case Referent.HIS | Referent.ITS if actor:
            # "Received $5 from Carl and paid it into his account" leaves open whose.
            is_open = (people if referent is Referent.HIS else discourse.others) and end is not s.End.OTHER
            who = None if is_open and discourse.setting.is_own(actor) else actor
        case Referent.HE | Referent.HIS:
            who = s.Role.CUSTOMER if not people and (not rival or last is s.Role.CUSTOMER or discourse.others) else None
        case Referent.ITS:
            is_plural = any(
                isinstance(x, s.Count) and x.of in _SAME.values() for each in discourse.drafts for x in each.claims
            )
            is_clear = discourse.setting.is_own(last) and not (discourse.others or is_plural)
            who = s.Role.CUSTOMER if not rival else last if is_clear else None
        case Referent.IT:
            is_clear = discourse.setting.is_own(last) and (last is not s.Role.CUSTOMER or not rival)
            who = last if is_clear else None if rival else s.Role.ACCOUNT
        case Referent.THE_FIRM if len(discourse.others) == 1:
            is_the_account_named = discourse.owner_was_named and discourse.owner is s.Role.ACCOUNT
            if not discourse.setting.is_own(actor):
                who = s.Role.ACCOUNT if is_the_account_named and actor in discourse.others else None
            elif actor is s.Role.ACCOUNT or not is_the_account_named:
                who = None if any(isinstance(each, s.Named) for each in people) else rival
        case Referent.HIM:
            is_alone = len(discourse.others) < 2
            who = rival if discourse.setting.is_own(actor) and is_alone else None if rival else s.Role.CUSTOMER
        case Referent.THAT_PARTY | Referent.THE_SENDER | Referent.THE_RECEIVER if (
            not discourse.drafts and discourse.setting.earlier
        ):
            raise NonsenseError("it is not clear who is meant; give the name or the account", span)
        case Referent.THAT_PARTY | Referent.THE_SENDER | Referent.THE_RECEIVER if not discourse.drafts and end in _SAME:
            yield from (s.Party(end, (s.Role.SOMEONE,)), Same(_SAME[end]))  # "two wires from the same sender"
            return
        case Referent.THAT_PARTY:
            who = rival
        case Referent.THE_SENDER | Referent.THE_RECEIVER:
            way, its = (s.Way.IN, s.End.SENDER) if referent is Referent.THE_SENDER else (s.Way.OUT, s.End.RECEIVER)
            who = s.PartyOf(discourse.one(discourse.last(way), span), its)
    if who is None or who is s.Role.SOMEONE:
        raise UnreadableError("it is not clear who is meant; give the name or the account", span)
    if referent in _PERSONAL:
        discourse.meant[span] = who
    yield s.Party(end, (who,))


def could_be_a_person(who: s.Who, scene: Scene) -> bool:
    return who is not s.Role.BUSINESS and all(map(may_be_a_person, _names(who, scene)))


def _names(who: s.Who, scene: Scene) -> Collection[str]:
    return (
        (who.name,) if isinstance(who, s.Named) else scene.names.get(who.id, ()) if isinstance(who, s.Account) else ()
    )
