"""Rows that one reader would count in and another leave out. A sentence that could take one in is refused."""

from tieout.domain.english.purposes import PURPOSES, is_for
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.checker.narrowing import could_meet
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.doubts.group import Checks, Group
from tieout.domain.proof.grammar.meaning.direction import PARTIES, named
from tieout.domain.proof.grammar.names import core, spellings
from tieout.domain.proof.grammar.phrases import Amount, Det, Stance, Usually
from tieout.domain.proof.grammar.setting import is_a_machine, usage
from tieout.domain.proof.marks import bare, references
from tieout.domain.proof.scene import counterparties
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

CHECKS = Checks()
_CASH = s.Via((ChannelKind.CASH,))


def _is_of_entries(it: Group) -> bool:
    """Credits, debits and transactions are whatever was booked."""
    has_a_way = it.says(s.Way.IN, Stance.NAMING) or it.says(s.Way.OUT, Stance.NAMING)
    return it.is_cued(Cue.GENERIC) or (has_a_way and not (it.is_cued(Cue.DEPOSIT) or it.has(Usually)))


@CHECKS.refusing("it may take in payments that were attempted; say completed")
def _attempts(it: Group) -> object:
    is_of_all = it.shape.det is Det.EVERY or (it.shape.det is Det.THE and not it.is_cued(Cue.STATE))
    is_open = it.is_whole and (it.is_denied or is_of_all or it.is_cued(Cue.ORDERED))
    is_settled = it.has(s.Attempted) or it.is_cued(Cue.BOOKED)
    return is_open and not is_settled and it.could_take_in(it.setting.scene.subject.attempts)


@CHECKS.refusing("it may take in an entry that was reversed, or its reversal; say credits or debits")
def _reversals(it: Group) -> object:
    rows = usage(it.setting.scene).reversed
    is_open = rows and not (it.has(s.Reversed) or it.is_denied or _is_of_entries(it))
    return is_open and it.could_take_in(rows if it.is_whole else {*rows}.intersection(it.setting.cited))


@CHECKS.refusing("it may take in moves between the customer's own accounts; say debits or credits, or with whom")
def _own_moves(it: Group) -> object:
    is_outward = s.Flow(s.Way.OUT, s.Role.CUSTOMER) in it.draft.conditions and it.is_whole and not it.is_denied
    is_outward &= it.shape.det is not Det.AMOUNT or it.is_cued(Cue.MOVED)
    is_plain = is_outward and not (it.is_cued(Cue.POSTED, Cue.TURNOVER) or it.others())
    return is_plain and it.could_take_in(usage(it.setting.scene).own_moves, s.Flow)


@CHECKS.refusing("the ledger does not name the other party of every such transfer")
def _nameless(it: Group) -> object:
    if not (it.is_whole and (rows := usage(it.setting.scene).nameless) and (it.counts(*PARTIES) or it.others())):
        return False
    is_of_cash = it.others() and any(each == _CASH or _is_cash(each, it) for each in it.draft.conditions)
    is_of_cash = is_of_cash or (it.is_cued(Cue.ORIGIN) and not named(it.draft.conditions))  # cash is a source too
    unnamed = (ChannelKind.FEE, ChannelKind.INTEREST, *[ChannelKind.CASH] * (not is_of_cash))
    return it.could_take_in((x for x in rows if it.setting.scene.book.kind_of(x.channel) not in unnamed), s.Party)


def _is_cash(condition: s.Condition, it: Group) -> bool:
    return isinstance(condition, s.Among) and all(_CASH in it.drafts[n].conditions for n in condition.options)


@CHECKS.refusing("the ledger has a name or a place that may be the same, spelt another way; give each")
def _namesakes(it: Group) -> object:
    scene, said = it.setting.scene, [bare(each) for each in it.draft.said()]
    names = [who for each in said if isinstance(each, s.Party) for who in each.options]
    if s.Role.THIRD_PARTY in names and scene.subject.customer:
        names = [s.Named(scene.subject.customer.name)]
    elif not it.is_whole:
        return False
    given = {who.name.casefold() for who in names if isinstance(who, s.Named)}
    places = {place.casefold() for each in said if isinstance(each, s.At) for place in each.options}
    if not (given or places):
        return False
    known = spellings(scene)
    rows = [
        row
        for name in given
        for other, found in known.names.get(core(name), {}).items()
        if other not in given
        for row in found
    ]
    rows += [
        row
        for other, found in known.places.items()
        if other not in places and any(other.startswith(f"{x} ") for x in places)
        for row in found
    ]
    return it.could_take_in(rows, s.Party, s.At)


@CHECKS.refusing("a reference has that word, but may be for something else; quote the reference")
def _only_to_do_with_it(it: Group) -> object:
    said = (each for each in map(bare, it.draft.said()) if isinstance(each, s.Referenced))
    purposes = [x.text for each in said for x in each.options if x.is_part and x.text in PURPOSES]
    rows = (
        row
        for purpose in purposes
        for row in (it.setting.scene.history if it.is_whole else it.setting.cited)
        if purpose in row.description.lower()
        and not is_for(purpose, row.description, f"{row.sender_name} {row.receiver_name}")
    )
    return it.could_take_in(rows, s.Referenced)


@CHECKS.refusing("some of the transfers took place wholly in another country; name the countries")
def _wholly_abroad(it: Group) -> object:
    rows = usage(it.setting.scene).away
    return it.has(s.Abroad) and it.could_take_in(rows if it.is_whole else {*rows} & {*it.setting.cited}, s.Abroad)


@CHECKS.refusing("some of those places are cash machines")
def _machines_as_branches(it: Group) -> object:
    is_counted = it.is_cued(Cue.AT_A_BRANCH) and it.counts(s.Counted.LOCATIONS)
    return is_counted and it.could_take_in(x for x in it.setting.cited if is_a_machine(f"{x.location} {x.channel}"))


@CHECKS.refusing("that party has such transfers with others too; say that these were with the account")
def _wider_dealings(it: Group) -> object:
    """ "B sent two wires" is not settled by the account's rows, if the ledger has such wires from B to others."""
    is_theirs = it.is_cued(Cue.OTHERS_DOING, Cue.THEIRS, Cue.ANYWHERE) or it.ours()
    is_open = it.draft.is_ours_unsaid or (it.shape.det is Det.PICK and it.is_cued(Cue.OTHERS_DOING))
    if not (is_theirs and is_open and it.draft.flow and (it.is_whole or it.shape.det is Det.PICK)):
        return False
    if it.is_denied or (it.is_cued(Cue.THEIRS) and it.is_cued(Cue.GENERIC, Cue.TURNOVER)):
        return named(it.draft.conditions)
    picking = {said.point for said in it.shape.says if it.shape.det is not Det.PICK or it.shape.restricts(said)}
    alone = [x for x in it.draft.conditions if not (isinstance(x, s.Flow) or references(x))]
    scene, alone = it.setting.scene, [x for x in alone if it.is_whole or x in picking]
    tests, theirs = [test_of(each, (), scene) for each in alone], it.setting.cited if named(alone) else ()
    for party in named(alone):
        theirs = could_meet(party, theirs, (), scene)[0]
    for rows in map(scene.dealings, counterparties(theirs, scene.own)):
        others = (row for row in rows or () if scene.own.isdisjoint((row.sender, row.receiver)))
        if rows is None or any(all(test(row) is not False for test in tests) for row in others):
            return True
    return False


@CHECKS.refusing("the ledger shows cash over the counter, and no payment; say deposited or withdrawn")
def _cash_as_a_payment(it: Group) -> object:
    if not it.is_cued(Cue.PAID) or it.is_whole or it.is_cued(Cue.DEPOSIT) or it.has(s.PaidIn, s.Among):
        return False
    is_cash_said = it.has(s.Via, s.At) and (it.draft.way is s.Way.IN or it.shape.points.count(s.Way.OUT) > 1)
    figures = (each.figures[0] for each in it.shape.points if isinstance(each, Amount))
    sums = {each.value for each in figures if each.bound is s.Bound.EXACTLY}
    rows = {*usage(it.setting.scene).nameless}.intersection(it.setting.cited)
    kind_of = it.setting.scene.book.kind_of
    cash = (row for row in rows if (row.amount in sums or not sums) and kind_of(row.channel) is ChannelKind.CASH)
    return not is_cash_said and it.could_take_in(cash)


@CHECKS.refusing("some of those were made by others; say had")
def _made_by_others(it: Group) -> object:
    if not (it.is_cued(Cue.GENERIC) and it.says(Cue.EXISTS, Stance.TRAILING)) or it.draft.way or it.is_denied:
        return False
    scene = it.setting.scene
    paid_in = test_of(s.PaidIn(), (), scene)
    return it.could_take_in(row for row in it.setting.cited if row.sender not in scene.own and not paid_in(row))
