"""Every reading of a sentence."""

from collections.abc import Collection, Iterator, Sequence

from tieout.domain.ledger import Row
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.doubts import doubts_about, wary_reading
from tieout.domain.proof.grammar.engine import Parser, Tokens, TooTangledError, runs
from tieout.domain.proof.grammar.lexer import lex
from tieout.domain.proof.grammar.meaning import Discourse, resolve
from tieout.domain.proof.grammar.meaning.amounts import of_an_episode
from tieout.domain.proof.grammar.meaning.clauses import doubt_remarks
from tieout.domain.proof.grammar.names import known_words
from tieout.domain.proof.grammar.phrases import Inside, NonsenseError, Pattern, Stance, UnreadableError, joined
from tieout.domain.proof.grammar.rules import SENTENCE
from tieout.domain.proof.grammar.rules.symbols import Text
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import Marked
from tieout.domain.proof.scene import Scene
from tieout.domain.proof.wording import word as worded
from tieout_contracts import statements as s

MAX_CHARACTERS = 4_000
_MOST_PARSES = 48
_TOO_MANY = "it can be taken in too many ways; split it"


class Readings:
    """`strict` and `wary` must all hold for the sentence to be proven. It is false only if `generous` fail too."""

    def __init__(self, parses: Sequence[Text], setting: Setting) -> None:
        if len(parses) > _MOST_PARSES:
            raise UnreadableError(_TOO_MANY, check="limit")
        self._parses, self._setting, self.scene = parses, setting, setting.scene
        self._discourses = discourses = self._read(generous=False)
        self.strict, self.discourse = _distinct(discourses), discourses[0]
        doubt = next((doubt for each in discourses for doubt in doubts_about(each)), None)
        self.wary = [] if doubt else [*filter(None, map(wary_reading, discourses))]
        # The verifier's own wording means its statement and nothing else.
        if (doubt or self.wary) and worded(self.strict[0].statement, self.scene.book).text == setting.text:
            self.wary = []
        elif doubt:
            raise doubt

    @property
    def generous(self) -> list[Marked]:
        try:
            found = self._read(generous=True)
        except UnreadableError:
            found = []
        return _distinct([*found, *filter(None, map(of_an_episode, self._discourses))])

    @property
    def is_refutable(self) -> bool:
        """What someone tried to do may have left no row, or have succeeded, and "each month" may be of a sum."""
        says = (said for each in self.discourse.drafts if each.shape for said in each.shape.says)
        return not any(x is Cue.THROUGHOUT or (x, stance) == (s.Attempted(), Stance.TRAILING) for x, _, stance in says)

    def _read(self, *, generous: bool) -> list[Discourse]:
        found, problems = list[Discourse](), list[UnreadableError]()
        for text in self._parses:
            try:
                found += _meanings(text, self._setting, generous)
            except UnreadableError as error:
                problems.append(error)
        problems.sort(key=lambda each: isinstance(each, NonsenseError))
        if not found or not (generous or all(isinstance(each, NonsenseError) for each in problems)):
            raise problems[0]
        return found


def _distinct(discourses: Sequence[Discourse]) -> list[Marked]:
    found: dict[s.Statement, Marked] = {}
    for marked in map(Discourse.finished, discourses):
        found.setdefault(marked.statement, marked)
    return list(found.values())


def read(text: str, scene: Scene, cited: Sequence[Row], indicators: Collection[str] = ()) -> Readings:
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(f"it is longer than {MAX_CHARACTERS:,} characters; split it", check="limit")
    tokens, setting = lex(text, scene, cited, indicators)
    if unknown := [tokens.span(run) for run in runs(unknown_places(tokens))]:
        raise UnreadableError(
            "the ledger and the customer's record cannot show that; put it in a finding", *unknown, check="vocabulary"
        )
    parser = Parser(tokens, setting)
    try:
        parses = parser.parses(SENTENCE)
    except TooTangledError:
        raise UnreadableError(_TOO_MANY, check="limit") from None
    if not parses:
        if len(rest := tokens.spans[parser.furthest :][:3]) < 2:
            raise UnreadableError("its words are known, but not in this order; say it more plainly, or split it")
        span = (rest[0][0], rest[-1][1])
        raise UnreadableError("the sentence could not be followed from here; say it more plainly, or split it", span)
    # "Two wires sent to Cyprus" is a bare phrase only if it cannot be a clause.
    return Readings([each for each in parses if not each.has_fragment] or parses, setting)


def unknown_places(tokens: Tokens) -> Iterator[int]:
    """Of the words that no rule has and no name covers."""
    covered, known = 0, known_words()
    for place, (word, found) in enumerate(zip(tokens.words, tokens.terminals, strict=True)):
        covered = max(covered, *[end for each in found.values() for _, end in each], 0)
        if place >= covered and word not in known:
            yield place


def _meanings(text: Text, setting: Setting, generous: bool) -> Iterator[Discourse]:
    within = setting.earlier.within if setting.earlier and text.has_fragment else None
    for owner in _owners(setting, generous):
        discourse = Discourse(setting, owner, generous)
        for clause in text.clauses:
            resolve(clause.given(Inside(discourse.recall(within))) if within else clause, discourse)
        if len(text.clauses) > 1:
            doubt_remarks(joined(text.clauses), discourse)
        discourse.settle_citations()
        for point, span, _ in text.says:
            if isinstance(point, Pattern):
                discourse.shows[s.Shows(point.indicator, discourse.foreground())] = span
        yield discourse
        if not discourse.owner_was_assumed:
            return


def _owners(setting: Setting, generous: bool) -> list[s.Owner]:
    """Whose transfers may be meant, where a customer has several accounts and the sentence does not say."""
    scene, account = setting.scene, setting.scene.subject.account
    if len(scene.own) == 1:
        return [s.Role.ACCOUNT]
    if setting.earlier:  # a note is about the customer
        return [s.Role.CUSTOMER, s.Role.ACCOUNT] if generous else [s.Role.CUSTOMER]
    ends = [{row.sender, row.receiver} for row in setting.cited]
    if any(account not in each and each & scene.own for each in ends):
        return [s.Role.CUSTOMER]
    # Only for an account is a move between the customer's own a credit or a debit.
    return [s.Role.ACCOUNT] if any(each <= scene.own for each in ends) else [s.Role.ACCOUNT, s.Role.CUSTOMER]
