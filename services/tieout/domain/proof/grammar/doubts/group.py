"""A finished group beside the words that it came from."""

from collections.abc import Callable, Iterable, Iterator

from tieout.domain.ledger import Row
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.direction import PARTIES
from tieout.domain.proof.grammar.meaning.discourse import Discourse, Draft
from tieout.domain.proof.grammar.meaning.shape import SINGLES, Shape
from tieout.domain.proof.grammar.phrases import Det, Implied, Said, Stance
from tieout.domain.proof.marks import bare, references
from tieout_contracts import statements as s


class Group:
    def __init__(self, place: int, draft: Draft, shape: Shape, discourse: Discourse) -> None:
        self.place, self.draft, self.shape, self.setting = place, draft, shape, discourse.setting
        self.drafts, self.records = discourse.drafts, discourse.records
        self.is_denied = shape.det is Det.NO
        self.is_whole = draft.extent not in (*SINGLES, s.Extent.CITED)  # a row left out could make it false
        self._kinds = {type(bare(point)) for point in shape.points}

    @property
    def span(self) -> Span | None:
        spans = [said.span for said in self.shape.says if said.span[1]]
        return (min(spans)[0], max(end for _, end in spans)) if spans else None

    def has(self, *kinds: type) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def says(self, point: object, stance: Stance) -> bool:
        return any(said.stance is stance and said.point == point for said in self.shape.says)

    def words(self, said: Said) -> str:
        return self.setting.text[slice(*said.span)].lower()

    def follows(self, said: Said, *words: str) -> bool:
        return self.setting.text.endswith(tuple(f" {word} " for word in words), 0, said.span[0])

    def counts(self, *things: s.Counted) -> bool:
        return any(isinstance(each, s.Count) and each.of in things for each in self.shape.points)

    def is_cued(self, *cues: Cue) -> bool:
        return not self.shape.cues.isdisjoint(cues)

    def ours(self) -> list[s.Party]:
        """Where the words name the customer."""
        parties = (each for each in self.shape.points if isinstance(each, s.Party))
        return [each for each in parties if all(map(self.setting.is_own, each.options))]

    def others(self) -> list[s.Party]:
        """What is said of parties who are not the customer."""
        parties = (each for each in self.draft.said() if isinstance(each, s.Party))
        return [each for each in parties if not any(map(self.setting.is_own, each.options))]

    def described_alike(self) -> Iterator[tuple[int, s.Figure, Span]]:
        """Earlier groups that have the very words that number its unnamed parties: "one sender sent this and that"."""
        others = [
            span for x, span, _ in self.shape.says if isinstance(x, s.Party) and not self.setting.is_own(x.options[0])
        ]
        for place, draft in enumerate(self.drafts[: self.place]):
            if (
                draft.shape
                and draft.shape is not self.shape
                and (span := next(filter(draft.has_words_at, others), None))
            ):
                counts = (x.count if isinstance(x, Implied) else x for x in draft.shape.points)
                yield from ((place, x.figure, span) for x in counts if isinstance(x, s.Count) and x.of in PARTIES)

    def could_take_in(self, rows: Iterable[Row], *apart_from: type) -> bool:
        if not (rows := [*rows]):
            return False
        conditions = (x for x in self.draft.conditions if not (references(x) or isinstance(bare(x), apart_from)))
        tests = [test_of(each, (), self.setting.scene) for each in conditions]
        return any(all(test(row) is not False for test in tests) for row in rows)


Check = Callable[[Group], object]


class Checks(list[tuple[Check, str]]):
    """Each with what to tell the analyst."""

    def refusing(self, why: str) -> Callable[[Check], None]:
        return lambda check: self.append((check, why))


def groups_of(drafts: Iterable[Draft], discourse: Discourse) -> list[Group]:
    return [Group(n, each, each.shape, discourse) for n, each in enumerate(drafts) if each.shape]
