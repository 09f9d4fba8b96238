"""A report to a regulator, in no format yet: what a person chooses, and what is built from that and the ledger."""

from datetime import date
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated

from pydantic import AwareDatetime, ConfigDict, Field, StringConstraints

from tieout_contracts.base import Contract, Identifier
from tieout_contracts.ledger import Amount, ChannelKind, Currency, CustomerKind, Day, Id, Name, Text

MOST_ROWS_CHOSEN = 250_000
MOST_PARTIES = 999

PartyKey = Annotated[str, StringConstraints(min_length=1, max_length=300, pattern=r"^[^\x00]*$")]
Elements = Annotated[dict[Identifier, Name], Field(max_length=100)]


class ReportFormat(StrEnum):
    FINCEN = auto()
    GOAML = auto()
    UK = auto()


class FilingKind(StrEnum):
    INITIAL = auto()
    AMENDMENT = auto()
    CONTINUING = auto()


class CountedSide(StrEnum):
    """Which rows make the amount. Adding money in to the same money going out would count it twice."""

    LARGER_SIDE = auto()
    CREDITS = auto()
    DEBITS = auto()
    BOTH = auto()


class TaxIdKind(StrEnum):
    SSN = auto()  # or an ITIN
    EIN = auto()
    FOREIGN = auto()


class DocumentKind(StrEnum):
    DRIVING_LICENCE = auto()  # or a state's identity card
    PASSPORT = auto()
    ALIEN_REGISTRATION = auto()


class Given(Contract):
    """Typed by a person, so a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid")


class Address(Given):
    street: Text = ""
    city: Name = ""
    state: Name = ""
    postcode: Name = ""
    country: Name = Field(default="", description="Its two-letter code.")


class Details(Given):
    """What is known of a person or a business. What a person gives here goes over what is on record."""

    kind: CustomerKind | None = None
    last_name: Text = Field(default="", description="Or the whole name of a business.")
    first_name: Name = ""
    middle_name: Name = ""
    date_of_birth: Day = None
    street: Text = ""
    city: Name = ""
    state: Name = ""
    postcode: Name = ""
    country: Name = Field(default="", description="Its two-letter code.")
    occupation: Text = ""
    phone: Name = ""
    email: Name = ""
    tax_id: Name = ""
    tax_id_kind: TaxIdKind | None = None
    document_number: Name = ""
    document_kind: DocumentKind | None = None
    document_country: Name = ""
    document_state: Name = ""
    elements: Elements = Field(default={}, description="Others that a goAML schema asks for, by their names there.")


class Rate(Given):
    """What one unit of a currency was worth in the report's currency. Only a person gives one."""

    currency: Currency
    rate: Annotated[Amount, Field(gt=0)]
    source: Annotated[Name, Field(min_length=1)] = Field(description="Whose rate it is. The report says so.")
    day: Day = Field(default=None, description="The transactions' day. With none, it serves for every other day.")


class Choices(Given):
    """What a person decides. Where one is null, the suggestion is used."""

    transaction_ids: tuple[Id, ...] | None = Field(default=None, max_length=MOST_ROWS_CHOSEN)
    whole_window: bool = Field(default=False, description="Adds every row of the case's accounts in its window.")
    codes: tuple[Id, ...] | None = Field(default=None, max_length=99, description="Activity or glossary codes.")
    other_activity: Name = Field(default="", description='What a code of "other" stands for.')
    counted: CountedSide = CountedSide.LARGER_SIDE
    rates: tuple[Rate, ...] = Field(default=(), max_length=1000)
    subjects: tuple[PartyKey, ...] | None = Field(
        default=None, max_length=MOST_PARTIES, description="Parties' keys. A new key, with details, adds someone."
    )
    details: dict[PartyKey, Details] = Field(default={}, max_length=MOST_PARTIES, description="By a party's key.")
    accounts: dict[Id, Elements] = Field(
        default={}, max_length=MOST_PARTIES, description="By account: elements that a goAML schema asks for."
    )
    branches: tuple[Name, ...] | None = Field(default=None, max_length=99, description="By their names in the filer.")
    action: Text = Field(default="", description="What the institution has done, or means to do.")
    kind: FilingKind = FilingKind.INITIAL
    prior_reference: Name = Field(default="", description="The regulator's, for the report amended or continued.")
    prior_amount: Amount | None = Field(default=None, description="The sum of the earlier reports that this continues.")


class ProblemKind(StrEnum):
    MISSING = auto()
    UNKNOWN = auto()  # and marked so, as the form allows
    ASSUMED = auto()  # read from the records in the likeliest way
    TOO_LONG = auto()
    CHARACTERS = auto()
    DISAGREES = auto()  # with the narrative
    INVALID = auto()
    UNCHECKED = auto()


class Problem(Contract):
    field: str = Field(description="In plain words, such as 'Jordan Pike: city'.")
    kind: ProblemKind
    message: str
    blocks: bool = Field(description="Whether the report must not be filed with it.")


class PartyRole(StrEnum):
    HOLDER = auto()
    JOINT_HOLDER = auto()
    OWNER = auto()
    SIGNER = auto()
    COUNTERPARTY = auto()
    ADDED = auto()


class ReportParty(Details):
    key: PartyKey
    role: PartyRole
    name: str = Field(description="Its parts together. Empty if nobody knows it.")
    customer_id: str = Field(default="", description="If the institution has a record of them.")
    accounts: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return self.name or (f"The holder of account {self.accounts[0]}" if self.accounts else self.key)


class Code(Contract):
    id: str
    title: str
    group: str = ""


class Direction(StrEnum):
    CREDIT = auto()
    DEBIT = auto()
    OWN = auto()  # between the case's accounts
    ONWARD = auto()  # between others, on a path that an indicator traced


class Standing(StrEnum):
    BOOKED = auto()
    ATTEMPTED = auto()
    REVERSED = auto()
    REVERSAL = auto()  # undoes another row, so it is in no amount


class ReportedTransaction(Contract):
    id: str
    timestamp: AwareDatetime = Field(description="In the reporting time zone.")
    direction: Direction
    standing: Standing
    amount: Decimal
    currency: str
    rate: Decimal | None = Field(description="Into the report's currency: 1 if it is in that, null if none was given.")
    channel: str
    channel_kind: ChannelKind | None
    sender: str
    sender_name: str
    sender_country: str
    receiver: str
    receiver_name: str
    receiver_country: str
    location: str
    description: str


class Total(Contract):
    direction: Direction
    standing: Standing
    currency: str
    count: int
    amount: Decimal


class Instrument(Contract):
    channel_kind: ChannelKind
    currency: str


class Report(Contract):
    alert_id: str
    version: int
    format: ReportFormat
    choices: Choices = Field(description="With every suggestion filled in.")
    subjects: tuple[ReportParty, ...]
    others: tuple[ReportParty, ...] = Field(description="Holders, relations and counterparties who are no subjects.")
    accounts: tuple[str, ...] = Field(description="Those of the case's accounts that the chosen rows touch.")
    transactions: tuple[ReportedTransaction, ...] = Field(description="None, if they are more than the form lists.")
    totals: tuple[Total, ...]
    instruments: tuple[Instrument, ...]
    branches: tuple[str, ...] | None = Field(description="Null if it is not known whether any was involved.")
    first_day: date
    last_day: date
    currency: str | None = Field(description="Null if the form takes each amount in its own currency.")
    amount: Decimal | None = Field(description="Exact, in that currency. Null while a rate or the rows are missing.")
    codes: tuple[Code, ...]
    summary: str = Field(description="Opens the narrative, with these very figures.")
    narrative: str = Field(description="The case's note, its findings, and any action that was given with the choices.")
    action: str = Field(description="That action, or else the one in the findings.")
    problems: tuple[Problem, ...] = Field(description="Of its content. Its file adds those of the format.")
