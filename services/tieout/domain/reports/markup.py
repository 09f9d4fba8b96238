"""Builds XML, leaving out whatever is empty, and reads it safely."""

from io import BytesIO
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element, indent, tostring

from defusedxml.ElementTree import iterparse

DRAFT = "DRAFT - NOT APPROVED - DO NOT FILE"
_DEEPEST = 50
Child = Element | None


def leaf(tag: str, text: object) -> Child:
    if text in (None, ""):
        return None
    element = Element(tag)
    element.text = str(text)
    return element


def node(tag: str, *children: Child) -> Element:
    element = Element(tag)
    element.extend(each for each in children if each is not None)
    return element


def document(root: Element, draft: bool) -> bytes:
    indent(root)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', *[f"<!-- {DRAFT} -->"] * draft, tostring(root, "unicode"), ""]
    return "\n".join(lines).encode()


class Parsed(NamedTuple):
    root: Element
    prefixes: list[tuple[str, str]]  # each with its namespace


def parse(content: bytes) -> Parsed:
    """Raises SyntaxError, or ValueError if it has a document type, in which entities are declared."""
    events = list(iterparse(BytesIO(content), ("start-ns", "start", "end"), forbid_dtd=True))
    if max(accumulate((event == "start") - (event == "end") for event, _ in events)) > _DEEPEST:
        raise ValueError(f"its elements are nested more than {_DEEPEST} deep")
    return Parsed(events[-1][1], [binding for event, binding in events if event == "start-ns"])
