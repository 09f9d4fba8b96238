"""The customer's record. A `<fact>` stands after "is", or in apposition to the customer."""

from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Det, Does, Mention, Points, Says
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.parties import is_a_short_name
from tieout.domain.proof.grammar.rules.symbols import EXPECTED, MONTHLY, TURNOVER, Listed
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s
from tieout_contracts.ledger import CustomerKind

_PEP = "(pep | politically exposed person)"


@g.TRAIT.rule("<number> year old", "The customer is a {45|54}-year-old chef.")
def _aged(number: Decimal) -> Points:
    return (s.Has(s.Quantity.AGE, s.Figure(number)),)


@g.TRAIT.rule("(<rating:risk_rating> | <rating:level>) risk", "Ana Ruiz is a {low|high}-risk customer.")
def rated(rating: str) -> Points:
    return (s.OnRecord(s.Entry.RISK_RATING, rating),)


@g.TRAIT.rule("<nationality>", "{|The customer is a Mexican chef.}")
def _of_a_country(nationality: str, setting: Setting) -> Points | None:
    """A firm's country is where it is from. A person's is only where they live."""
    customer = setting.scene.subject.customer
    return _based(nationality) if customer and customer.kind is CustomerKind.BUSINESS else None


@g.TRAIT.rule("<country:country_name> (based | resident)", "Ana Ruiz is a {US|UK}-based chef.")
def _based(country: str) -> Points:
    return (s.OnRecord(s.Entry.COUNTRY, country),)


@g.FACT.rule(
    "[recorded as | listed as | on (record | file) as] [a | an] [<trait>] (<occupation> | customer | client)"
    " [by (occupation | trade)] | on record as <occupation:quoted>",
    "The customer is {a chef|on record as “student”}.",
)
def _occupation(occupation: str = "", trait: Says = ()) -> Points | None:
    return (*trait, *([s.OnRecord(s.Entry.OCCUPATION, occupation)] if occupation else [])) or None


@g.FACT.rule("(a | an) <occupation> in <country>", "The customer is a chef in {the US|Mexico}.")
def _occupation_in(occupation: str, country: str) -> Points:
    return s.OnRecord(s.Entry.OCCUPATION, occupation), *_based(country)


@g.FACT.rule(
    "whose [first] account (was opened (on | in) | dates from) <period>",
    "{|The customer is a chef whose account was opened in 2019.}",
)
def _whose_account(period: s.Period, setting: Setting) -> Points | None:
    return joined_in(period) if len(setting.scene.own) == 1 else None


@g.ABOUT.rule(", [which was] opened (on | in) <period> ,", "{|The account, opened in 2019, received $1,200.}")
def _opened_then(period: s.Period, setting: Setting) -> Points | None:
    return (s.Party(s.End.OTHER, (s.Role.CUSTOMER,)), *joined_in(period)) if len(setting.scene.own) == 1 else None


@g.FACT.rule("a <trait> business (customer | client)", "{|The customer is a low-risk business customer.}")
def _a_business(trait: Says) -> Points:
    return *trait, s.IsKind(CustomerKind.BUSINESS)


@g.FACT.rule("<name:full_name> | named <name:quoted>", "The customer is {Ana Ruiz|named “Ana Diaz”}.")
def is_named(name: str) -> Points:
    return (s.OnRecord(s.Entry.NAME, name),)


@g.FACT.rule(
    "((resident | residing | based | located | living | registered) in | a resident of) <country>",
    "The customer is resident in {the US|Mexico}.",
)
def resident(country: str) -> Points:
    return (s.OnRecord(s.Entry.COUNTRY, country),)


@g.FACT.rule(
    "((resident | residing | based | located | living | registered) at | of) (<address> | <address:quoted>)",
    "The customer is resident at {1 Elm St|“2 Elm St”}.",
)
def lives_at(address: str) -> Points:
    return (s.OnRecord(s.Entry.ADDRESS, address),)


@g.FACT.rule(
    "[rated [as] | classified as] (<rating:risk_rating> | <rating:level> | <rating:quoted>) risk",
    "The customer is rated {low|high} risk.",
)
def _rating(rating: str) -> Points:
    return rated(rating)


@g.FACT.rule("(aged | age) <count> | <count> years (old | of age)", "The customer is {45|over 50} years old.")
def _age(count: s.Figure) -> Points:
    return (s.Has(s.Quantity.AGE, count),)


@g.FACT.rule(
    "born [on | in] <period> | (dob | date of birth) [:] <period>", "The customer was born {on 4 May 1980|in 1981}."
)
def born(period: s.Period) -> Points:
    return (s.Happened(s.Event.BORN, period),)


@g.FACT.rule(
    "(onboarded | taken on) (on | in) <period>"
    " | ((a | our) (customer | client | member) [of (ours | the bank)] | with (us | the bank)) since <period>",
    "{The customer was onboarded in February 2019|Ana Ruiz has been a customer since 2018}.",
)
def joined_in(period: s.Period) -> Points:
    return (s.Happened(s.Event.JOINED, period),)


g.FACT.means(
    (s.IsKind(CustomerKind.PERSON),),
    "an individual | a (natural | private) person | a personal customer",
    "{The customer|C-300} is an individual.",
)
g.FACT.means((s.IsKind(CustomerKind.BUSINESS),), "a (business | company) [customer]", "{|The customer is a business.}")
g.FACT.means(
    (s.Exposed(True),),
    f"[(flagged | recorded | listed) as] a {_PEP} | politically exposed",
    "{|The customer is a PEP.}",
)
g.FACT.means(
    (s.Exposed(False),),
    f"not ([(flagged | recorded | listed) as] a {_PEP} | politically exposed)",
    "{The customer|C-300} is not a PEP.",
)


@g.HOLDING.rule(
    f"[an] {MONTHLY} of <money> | <money> (of | in) {MONTHLY}"
    f" | (an expected | [an] {EXPECTED} {TURNOVER} of | a profile of) <money> (a | per | /) month",
    "The customer has expected monthly credits of {$5,000|$6,000}.",
)
def expects(money: s.Figure) -> Points:
    return (s.Has(s.Quantity.EXPECTED, money),)


@g.HOLDING.rule(
    "<count> (account | accounts) [(with | at) the bank] [[, | :] <whos> | \\( <whos> \\)] | [accounts] <whos>",
    "The customer holds {two accounts, A-100 and S-101|accounts A-100 and B-200}.",
)
def accounts_held(setting: Setting, count: s.Figure | None = None, whos: Listed[s.Who] | None = None) -> Points | None:
    held = [
        s.Account(setting.scene.subject.account) if who is s.Role.ACCOUNT else who
        for who in (whos.items if whos else ())
    ]
    ids = [s.OnRecord(s.Entry.ACCOUNT, who.id) for who in held if isinstance(who, s.Account)]
    if len(ids) < len(held) or (whos and (whos.is_choice or (count and count.value != len(set(ids))))):
        return None
    return *ids, *([s.Has(s.Quantity.ACCOUNTS, count)] if count else [])


@g.HOLDING.rule(
    "a (<rating:risk_rating> | <rating:level>) risk rating | a risk rating of (<rating:risk_rating> | <rating:level>)",
    "The customer has a {low|high} risk rating.",
)
def _a_rating(rating: str) -> Points:
    return rated(rating)


@g.HOLDING.rule(
    "a [banking | customer] relationship (since | dating [back] (to | from) | [that was] opened (on | in)) <period>",
    "The customer has a relationship dating to {February|March} 2019.",
)
def _relationship(period: s.Period) -> Points:
    return joined_in(period)


@g.HOLDINGS.rule("<holding> [[,] and <holdings>]", "She has a low risk rating and {two|three} accounts.")
def _holdings(holding: Says, holdings: Says = ()) -> Says:
    return (*holding, *holdings)


@g.HABITS.rule("<actions>", "She is a chef who has banked with us since {2019|2020}.")
def _of_the_record(actions: Mention) -> Says | None:
    parts = actions.parts or (actions,)
    is_record = all(each.det is Det.NOTHING for each in parts)
    return tuple(said for each in parts for said in each.says if said.point is not Does.BE) if is_record else None


@g.PROFILE.rule(
    r"(<fact> | \( <fact> \)) [[, | and] <more:profile> | as <holdings:profile> | [,] with <holdings>"
    r" | [,] (who | which | that) <more:habits>]",
    "The customer is Ana Ruiz (chef), resident in {the US|Mexico}.",
)
def _profile(fact: Says, setting: Setting, more: Says = (), holdings: Says = ()) -> Says | None:
    """ "Onboarded in 2019, aged 45" may give the age then."""
    has_joined = any(isinstance(point, s.Happened) and point.event is s.Event.JOINED for point, _, _ in fact)
    has_age = any(isinstance(point, s.Has) and point.quantity is s.Quantity.AGE for point, _, _ in more)
    is_since = more and isinstance(more[0].point, s.Happened) and more[0].span[0] == fact[-1].span[1] + 1
    if is_since and not setting.text.startswith("whose", more[0].span[0]):
        return None  # "a chef with the bank since 2019"
    return None if has_joined and (has_age or may_have_changed(holdings)) else (*fact, *more, *holdings)


def may_have_changed(holdings: Says) -> bool:
    """The record gives a rating, an age and the accounts as they are now, and not as they were at the opening."""
    return any(
        (isinstance(x, s.Has) and x.quantity is not s.Quantity.EXPECTED)
        or (isinstance(x, s.OnRecord) and x.entry is not s.Entry.OCCUPATION)
        or isinstance(x, s.Exposed)
        for x, _, _ in holdings
    )


@g.ABOUT.rule(
    r", [(who | which) is] <profile> [,] | , whose <profile:entry> [,] | \( <profile> \)"
    r" | , (who | which) <profile:habits> ,",
    "{Ana Ruiz, a chef, made one card payment|Carl Moss, a chef, sent $1,800}.",
)
def _in_apposition(profile: Says) -> Says:
    return profile


@g.SOMEONE.rule("the <trait> (customer | client | member)", "The {45|54}-year-old customer sent $35.")
def _the_customer(trait: Says) -> Points:
    return s.Party(s.End.OTHER, (s.Role.CUSTOMER,)), *trait


@g.FRONT.rule(
    "against [the | <whose>] <holding> ,", "Against expected monthly credits of {$5,000|$500}, B-200 sent $1,200."
)
def _against_the_profile(holding: Says, whose: Says = ()) -> Says:
    return *holding, *whose


g.WHOSE.means(
    (Cue.OURS,), "his | her | its", "{She|C-300} sent $1,800, against her expected monthly credits of $5,000."
)


@g.ABOUT.rule(r"\( [hereinafter | hereafter] <quoted> \)", "Ana Ruiz (“{the Customer|Bolt}”) sent $35.")
def _to_be_called(quoted: str, setting: Setting) -> Points | None:
    return (s.Party(s.End.OTHER, (s.Role.CUSTOMER,)),) if is_a_short_name(quoted, setting) else None


for _level in ("low", "medium", "high"):
    g.LEVEL.means(_level, _level)


@g.ABOUT.rule(", (held | owned) by <full_name> [,]", "Account {A-100|B-200}, held by Ana Ruiz, sent $35.")
def _whose(full_name: str) -> Points:
    return s.Party(s.End.OTHER, (s.Role.CUSTOMER,)), *is_named(full_name)
