import pytest

from tieout.domain.errors import BadInputError
from tieout.domain.identities import identity_in
from tieout.runtime.settings import load_settings

WHOLE = {
    "OIDC_ISSUER": "https://id.example/realms/bank",
    "OIDC_CLIENT_ID": "tieout",
    "OIDC_ROLES": '{"CN=AML,OU=Groups": "analyst"}',
    "PUBLIC_URL": "https://tieout.example/",
}


def loaded(monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(f"TIEOUT_{name}", value)
    return load_settings()


def test_settings_are_read_as_typed(monkeypatch):
    settings = loaded(monkeypatch, WHOLE)
    assert (settings.oidc_roles, settings.public_url) == ({"CN=AML,OU=Groups": "analyst"}, "https://tieout.example")


@pytest.mark.parametrize(
    "typed",
    [
        {name: f" {value}\r\n" for name, value in WHOLE.items()},
        {"OIDC_CLIENT_SECRET": "hush\n", "OIDC_GROUPS_CLAIM": "groups "},
        {"OIDC_ISSUER": "https://id.example/realms/bank/.well-known/openid-configuration"},
        {"OIDC_ROLES": '{"CN=AML,OU=Groups ": "Analyst"}'},
    ],
)
def test_what_is_pasted_means_the_same(monkeypatch, typed):
    assert loaded(monkeypatch, WHOLE | {"OIDC_CLIENT_SECRET": "hush"}) == loaded(monkeypatch, typed)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"PASSWORDS": "false"}, "TIEOUT_PASSWORDS: nobody could sign in"),
        (WHOLE | {"OIDC_ROLES": "", "PUBLIC_URL": ""}, "also set TIEOUT_OIDC_ROLES and TIEOUT_PUBLIC_URL"),
        (WHOLE | {"OIDC_ISSUER": "http://id.example"}, "TIEOUT_OIDC_ISSUER: must start with https://"),
        (WHOLE | {"OIDC_ROLES": "aml=analyst"}, "TIEOUT_OIDC_ROLES: must be JSON"),
        (WHOLE | {"OIDC_ROLES": r'{"BANK\team": "analyst"}'}, "TIEOUT_OIDC_ROLES: .* backslash doubled"),
        (WHOLE | {"OIDC_ROLES": '{"aml": "producer"}'}, "TIEOUT_OIDC_ROLES: aml: Input should be"),
        (WHOLE | {"PUBLIC_URL": "https://tieout.example/app"}, "TIEOUT_PUBLIC_URL: must end with the host"),
    ],
)
def test_half_a_set_up_is_refused_by_name(monkeypatch, variables, message):
    with pytest.raises(BadInputError, match=message):
        loaded(monkeypatch, variables)


@pytest.mark.parametrize(
    ("claim", "claims", "role"),
    [
        ("groups", {"groups": "aml"}, "analyst"),
        ("groups", {"groups": ["leads", {}, "aml"]}, "supervisor"),
        ("groups", {"groups": "not-aml"}, None),
        ("groups", {"groups": {"aml": True}}, None),
        ("realm_access.roles", {"realm_access": {"roles": ["aml"]}}, "analyst"),
        ("https://bank.example/groups", {"https://bank.example/groups": ["aml"]}, "analyst"),
    ],
)
def test_groups_are_found_where_providers_put_them(claim, claims, role):
    assert identity_in({"iss": "i", "sub": "s"} | claims, claim, {"aml": "analyst", "leads": "supervisor"}).role == role


@pytest.mark.parametrize(
    ("label", "name"), [(" Ana\0  B\u202e ", "@ana b"), ("@", "@person"), ("x" * 500, "@" + "x" * 89)]
)
def test_any_label_gives_a_printable_name(label, name):
    assert next(identity_in({"iss": "i", "sub": "s", "name": label}, "groups", {}).names()) == name
