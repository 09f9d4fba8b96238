"""Checks the addresses that an operator sets. A message never repeats one, since it may hold a secret."""

from urllib.parse import urlsplit

DISCOVERY = "/.well-known/openid-configuration"


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def web_address(url: str) -> str:
    try:
        parts = urlsplit(url := url.strip())
        host = (parts.hostname or "").encode("idna")
        if parts.scheme in ("http", "https") and host and parts.port != 0 and url.split() == [url]:
            return url
    except ValueError:
        pass
    raise ValueError("must be an address that starts with https:// or http://")


def secure_address(url: str) -> str:
    if urlsplit(url := web_address(url)).scheme != "https" and not is_loopback(url):
        raise ValueError("must start with https://, unless it is on this machine")
    return url


def issuer(url: str) -> str:
    """Providers show the address of their discovery document, so that is what people copy."""
    return secure_address(url).removesuffix(DISCOVERY)


def origin(url: str) -> str:
    parts = urlsplit(url := secure_address(url))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("must end with the host and port, as in https://tieout.example")
    return url.rstrip("/")
