"""Every setting, read from TIEOUT_* variables."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_core import ErrorDetails, from_json
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from tieout.domain.access import UserRole
from tieout.domain.errors import BadInputError, UnavailableError
from tieout.domain.events import Audience
from tieout.runtime.addresses import issuer, origin, web_address

# Each setting, and those that it makes no sense without.
_NEEDS = {
    "oidc_issuer": ("oidc_client_id", "oidc_roles", "public_url"),
    "oidc_client_id": ("oidc_issuer",),
    "webhook_url": ("webhook_secret",),
}
_SIGNING_SECRET = re.compile(r"(whsec_)?([A-Za-z0-9+/]{4}){5,}([A-Za-z0-9+/]{2,3})?={0,2}")
_Trimmed = Annotated[str, AfterValidator(str.strip)]


def _read_roles(given: object) -> object:
    """The group BANK\\team is valid JSON as it is typed, but then has a tab in it, and nobody is in it."""
    with suppress(ValueError):
        roles = from_json(given) if isinstance(given, str) else given
        if isinstance(roles, dict) and all(map(str.isprintable, roles)):
            return {group.strip(): str(role).strip().lower() for group, role in roles.items()}
    raise ValueError('must be JSON, as in {"aml-team": "analyst"}, with any backslash doubled')


def _trim_secret(given: SecretStr) -> SecretStr:
    return SecretStr(given.get_secret_value().strip())


def _check_receiver(url: SecretStr) -> SecretStr:
    return SecretStr(web_address(url.get_secret_value()))


def _check_signing_secrets(given: SecretStr) -> SecretStr:
    if not all(map(_SIGNING_SECRET.fullmatch, given.get_secret_value().split() or [""])):
        raise ValueError("must be whsec_ and then random bytes in base64, as `tieout webhooks secret` prints")
    return given


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TIEOUT_", env_ignore_empty=True, frozen=True)

    home: Path = Field(
        default_factory=lambda: Path.home() / ".tieout",
        description="Holds all local state. Unless it is set, the demo uses `~/.tieout-demo`.",
    )
    host: str = Field(default="127.0.0.1", description="The address that services listen on.")
    port: int = Field(default=8400, ge=0, le=65500, description="The first of the stack's ports; 0 picks free ones.")
    database_url: SecretStr | None = Field(default=None, description="Replaces the embedded Postgres.")
    redis_url: SecretStr | None = Field(default=None, description="Replaces the embedded Redis (8.4 or later).")
    intake_password: SecretStr | None = Field(default=None, description="For `migrate`: the login of intake.")
    recorder_password: SecretStr | None = Field(default=None, description="For `migrate`: of decision and results.")
    reader_password: SecretStr | None = Field(default=None, description="For `migrate`: of the other services.")
    log_level: Literal["debug", "info", "warning", "error"] = Field(default="info", description="The least to log.")

    time_zone: ZoneInfo = Field(default=ZoneInfo("UTC"), description="The reporting zone, which decides calendar days.")
    date_order: Literal["dmy", "mdy"] | None = Field(
        default=None, description="How a sentence's 04/03/2026 is read. Unset, such a date is not proven."
    )
    knowledge_base: Path | None = Field(default=None, description="A folder of your own packs/ and scenarios/.")
    aml_pack: str = Field(default="aml", description="The pack that new cases are checked against.")
    conduct_pack: str = Field(default="uk", description="The pack that judges advisers, unless a scenario names one.")
    advisers: Path | None = Field(default=None, description="A YAML file that lists the real advisers to audit.")
    audit_model: SecretStr | None = Field(
        default=None, description="A model to answer a pack's questions, written as TIEOUT_WRITER_MODEL is."
    )
    audit_api_key: SecretStr | None = Field(default=None, description="The key for that model.")
    live_fact_hosts: str = Field(default="", description="Hosts that figures may be fetched from, with commas between.")
    bank_rate_url: str = Field(
        default="https://www.bankofengland.co.uk/boeapps/database/_iadb-fromshowcolumns.asp",
        description="Where Bank Rate is fetched, if its host is in TIEOUT_LIVE_FACT_HOSTS.",
    )

    session_idle_minutes: int = Field(default=60, ge=1, description="Disuse after which a person signs in again.")
    session_hours: int = Field(default=12, ge=1, description="The longest that one sign-in lasts.")
    oidc_issuer: Annotated[str, AfterValidator(issuer)] | None = Field(
        default=None, description="Turns on [single sign-on](sign-on.md) with this OpenID Connect provider."
    )
    oidc_client_id: _Trimmed | None = Field(default=None, description="What the provider knows Tieout as.")
    oidc_client_secret: Annotated[SecretStr, AfterValidator(_trim_secret)] | None = Field(
        default=None, description="That client's secret, if it has one."
    )
    oidc_roles: Annotated[dict[str, UserRole], NoDecode, BeforeValidator(_read_roles)] = Field(
        default={}, description="As JSON: the provider's groups, and the role that each gives."
    )
    oidc_groups_claim: _Trimmed = Field(default="groups", description="The claim that lists a person's groups.")
    oidc_scopes: str = Field(default="profile email", description="The scopes to ask for, besides `openid`.")
    public_url: Annotated[str, AfterValidator(origin)] | None = Field(
        default=None, description="The workbench's address in people's browsers, to which the provider sends them back."
    )
    passwords: bool = Field(default=True, description="With `false`, people sign in by single sign-on alone.")
    second_look_share: float = Field(
        default=0.1, gt=0, le=1, description="The share of closures, drawn at random, that another person reviews."
    )

    filer: Path | None = Field(
        default=None, description="A YAML file that describes the institution that files reports."
    )
    fincen_schema: Path | None = Field(default=None, description="Your copy of FinCEN's EFL_SARXBatchSchema.xsd.")
    goaml_schema: Path | None = Field(default=None, description="Your financial intelligence unit's goAML schema.")

    webhook_url: Annotated[SecretStr, AfterValidator(_check_receiver)] | None = Field(
        default=None, description="Turns on [webhooks](webhooks.md): events are posted to this address."
    )
    webhook_secret: Annotated[SecretStr, AfterValidator(_check_signing_secrets)] | None = Field(
        default=None, description="What they are signed with. While you rotate it, both, with a space between."
    )
    webhook_reveals_reports: bool = Field(
        default=False, description="Tell the receiver which cases were escalated, and of each report."
    )

    writer_model: SecretStr | None = Field(
        default=None, description="A model to draft notes: MODEL@URL (OpenAI-compatible), anthropic:MODEL, or JSON."
    )
    writer_api_key: SecretStr | None = Field(default=None, description="The key for the writer's model.")
    writer_prose: bool = Field(default=False, description="Have that model write the note as prose, with no citations.")
    writer_concurrency: int = Field(default=8, ge=1, description="The most calls to the writer's model at once.")
    fault_rate: float = Field(
        default=0, ge=0, le=1, description="For evaluation only: the share of sentences that the writer corrupts."
    )
    fault_alerts: dict[str, int] = Field(
        default={}, description="For demonstration only, as JSON: alert ids, and how many drafts of each get a fault."
    )

    batch_size: int = Field(default=250, ge=1, description="The most entries that a worker reads at once.")
    claim_seconds: float = Field(default=12, ge=1, description="Silence after which a peer takes over an entry.")
    max_in_flight: int = Field(default=5000, ge=1, description="The most cases, and the most runs, in Redis at once.")
    cache_rows: int = Field(default=500_000, ge=0, description="The most ledger rows that a worker keeps in memory.")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for name, needed in _NEEDS.items():
            if getattr(self, name) and (unset := [f"TIEOUT_{x.upper()}" for x in needed if not getattr(self, x)]):
                raise BadInputError(f"TIEOUT_{name.upper()}: also set {' and '.join(unset)}")
        if not (self.passwords or self.oidc_issuer):
            raise BadInputError("TIEOUT_PASSWORDS: nobody could sign in; set TIEOUT_OIDC_ISSUER too")
        return self

    @property
    def audience(self) -> Audience | None:
        if self.webhook_url is None:
            return None
        return Audience.INSIDER if self.webhook_reveals_reports else Audience.OUTSIDER

    @property
    def knowledge_roots(self) -> list[Path]:
        return [self.knowledge_base] if self.knowledge_base else []

    def require_redis_url(self) -> str:
        if self.redis_url is None:
            raise UnavailableError("no Redis: start the stack with `tieout up`, or set TIEOUT_REDIS_URL")
        return self.redis_url.get_secret_value()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise BadInputError("; ".join(map(_problem, error.errors()))) from None


def _problem(error: ErrorDetails) -> str:
    message = error["msg"].removeprefix("Value error, ")
    if not error["loc"]:
        return message
    name, *within = error["loc"]
    return ": ".join(map(str, [f"TIEOUT_{name}".upper(), *within, message]))
