"""An OpenID Connect provider on loopback: oidc-provider-mock."""

import re
from contextlib import contextmanager

import flask
import httpx
import oidc_provider_mock
import pytest
from authlib.integrations.flask_oauth2.requests import FlaskOAuth2Request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from joserfc import jwk, jwt
from oidc_provider_mock._app import OpenIDCode


class Provider:
    """The mock, made to check PKCE as real ones do, and to issue a faulty token when asked."""

    def __init__(self, server):
        self.url = f"http://localhost:{server.server_port}"
        self.reset()
        server.app.after_request(self._answer)

    def reset(self):
        self.faults, self.key, self.forgetful, self._challenges, self._answers = {}, None, False, set(), {}

    def knows(self, subject, name, *groups):
        claims = {"preferred_username": name, "groups": groups}
        httpx.put(f"{self.url}/users/{subject}", json=claims, trust_env=False).raise_for_status()

    def _answer(self, response):
        asked = flask.request
        if asked.args.get("code_challenge_method") == "S256":
            self._challenges.add(asked.args["code_challenge"])
        if not asked.path.endswith("/token"):
            return response
        if create_s256_code_challenge(asked.form["code_verifier"]) not in self._challenges:
            return flask.make_response({"error": "invalid_grant"}, 400)
        answer = self._answers.setdefault(asked.form["code"], response.json) if self.forgetful else response.json
        if "id_token" not in answer:
            return response
        own = _own_key()
        token = jwt.decode(answer["id_token"], own)
        claims = {name: value for name, value in (token.claims | self.faults).items() if value is not None}
        return flask.jsonify(answer | {"id_token": jwt.encode(token.header, claims, self.key or own)})


def _own_key():
    return jwk.RSAKey.import_key(flask.g.oidc_provider_mock_storage.jwk.as_dict(is_private=True))


def _fit_to_authlib(patch):
    """The mock was written for names that Authlib's server side has since changed."""
    for name in ("redirect_uri", "data"):
        moved = property(lambda request, name=name: getattr(request.payload, name))
        patch.setattr(FlaskOAuth2Request, name, moved, raising=False)
    patch.setattr(OpenIDCode, "get_client_claims", lambda *_: {"iss": flask.request.host_url.rstrip("/")})
    patch.setattr(OpenIDCode, "get_client_algorithm", lambda *_: "RS256", raising=False)
    patch.setattr(OpenIDCode, "resolve_client_private_key", lambda *_: _own_key())


@contextmanager
def serving_provider():
    render = flask.render_template  # its pages would fetch a stylesheet from elsewhere
    with pytest.MonkeyPatch.context() as patch, oidc_provider_mock.run_server_in_thread(require_nonce=True) as server:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        patch.setattr(flask, "render_template", lambda *a, **k: re.sub(r"<link[^>]*>", "", render(*a, **k)))
        _fit_to_authlib(patch)
        yield Provider(server)
