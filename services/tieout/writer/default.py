"""The default writer. It needs no model, and sends statements, which the verifier proves and words."""

from collections.abc import Sequence

from tieout.domain.proof.wording import tell
from tieout.writer.items import Brief, Item
from tieout_contracts import statements as s
from tieout_contracts.casework import MAX_NOTE_CHARACTERS, DraftSentence

DEFAULT = "default"
_ESSENTIAL = s.Flow | s.Dated | s.InWindow | s.Attempted | s.Undoes | s.Sized | s.Not | s.Reversed
_ESSENTIAL_COUNTS = (s.Counted.TRANSFERS, s.Counted.CURRENCIES)


def stated(item: Item, text: str = "") -> DraftSentence:
    return DraftSentence(
        text=text,
        transaction_ids=item.cited,
        indicators=item.indicators,
        author=DEFAULT,
        paragraph=item.paragraph,
        statement=item.statement,
    )


def worded(item: Item, brief: Brief) -> DraftSentence:
    return stated(item, tell(item.statement, brief.book).text)


def fitted(items: Sequence[Item], brief: Brief, room: int = MAX_NOTE_CHARACTERS) -> dict[int, DraftSentence]:
    """By place, a sentence for each item. The longest lose detail until all fit; only then are any left out."""
    kept = dict(enumerate(items))
    sentences = {place: worded(item, brief) for place, item in kept.items()}
    for reduce in (_without_parts, plainer):
        for place in sorted(kept, key=lambda n: -len(sentences[n].text)):
            if length(list(sentences.values())) > room:
                kept[place] = reduce(kept[place])
                sentences[place] = worded(kept[place], brief)
    while length(list(sentences.values())) > room:
        del sentences[max(sentences, key=lambda n: len(sentences[n].text))]
    return sentences


def length(sentences: Sequence[DraftSentence]) -> int:
    """In characters, with a space after each."""
    return sum([len(each.text) for each in sentences]) + len(sentences)


def _without_parts(item: Item) -> Item:
    groups = tuple(each for each in item.statement.groups if s.Among not in map(type, each.conditions))
    return item._replace(statement=s.Statement(groups, item.statement.shows, item.statement.records))


def plainer(item: Item) -> Item:
    """The same point with no names, places, channels or comparisons."""
    statement = _without_parts(item).statement
    if not (item.cited and statement.groups):
        return item._replace(statement=statement)
    groups = [_bare(each) for each in statement.groups if each.extent is not s.Extent.KNOWN]
    return item._replace(statement=s.Statement(tuple(groups), statement.shows, statement.records))


def _bare(group: s.Group) -> s.Group:
    conditions = tuple(each for each in group.conditions if isinstance(each, _ESSENTIAL))
    claims = tuple(
        each
        for each in group.claims
        if isinstance(each, s.Totals | s.Spans) or (isinstance(each, s.Count) and each.of in _ESSENTIAL_COUNTS)
    )
    is_widened = group.extent is s.Extent.ALL and conditions != group.conditions
    return s.Group(s.Extent.CITED if is_widened else group.extent, conditions, claims)
