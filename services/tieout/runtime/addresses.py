"""Checks the addresses that an operator sets. A message never repeats one, since it may hold a secret."""

from urllib.parse import urlsplit


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def web_address(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.split() == [url]:
            return url
    except ValueError:
        pass
    raise ValueError("must be an address that starts with https:// or http://")


def secure_address(url: str) -> str:
    if urlsplit(web_address(url)).scheme != "https" and not is_loopback(url):
        raise ValueError("must start with https://, unless it is on this machine")
    return url


def origin(url: str) -> str:
    parts = urlsplit(secure_address(url))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("must end with the host and port, as in https://tieout.example")
    return url.rstrip("/")
