"""Reading JSON documents as people really save them, with errors that name the cause."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from game.errors import NewerFormatError, Term, UnreadableError

MAX_BYTES = 1_000_000
MAX_DEPTH = 32

T = TypeVar("T")
Document = dict[str, Any]

_KINDS = {
    str: Term("text"),
    int: Term("a whole number"),
    bool: Term("true or false"),
    list: Term("a list"),
}
_OBJECT = Term("an object")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


def parse_document(data: bytes, limit: int = MAX_BYTES) -> Document:
    if len(data) > limit:
        raise UnreadableError(
            "it is larger than the limit of {limit} MB", code="too_large", limit=limit // 1_000_000
        )
    document = parse_json(data)
    if not isinstance(document, dict):
        raise UnreadableError("it must be a JSON object", code="not_an_object")
    return document


def parse_json(data: bytes) -> Any:
    try:
        # As json.loads would decode it, but the depth must be checked first.
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise UnreadableError(
            "it is not UTF-8 or UTF-16 text (byte {place}): save it as UTF-8",
            code="not_text",
            place=error.start + 1,
        ) from None
    if not text.strip():
        raise UnreadableError("it is empty", code="empty")
    _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            "it is not valid JSON ({fault}: line {line}, column {column})",
            code="not_json",
            fault=error.msg,
            line=error.lineno,
            column=error.colno,
        ) from None
    except ValueError:
        raise UnreadableError("it holds a number too long to read", code="long_number") from None


def field(document: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    """The value at `key`, of exactly this kind. Without a default it must be there."""
    value = document.get(key)
    if value is None:
        if default is None:
            raise UnreadableError('"{key}" is missing', code="missing_key", key=key)
        return default
    if type(value) is not kind:
        raise UnreadableError(
            '"{key}" must be {kind}', code="wrong_kind", key=key, kind=_KINDS.get(kind, _OBJECT)
        )
    return value


def list_field(document: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    items = field(document, key, list)
    for number, item in enumerate(items, 1):
        if type(item) is not kind:
            raise UnreadableError(
                'item {number} of "{key}" must be {kind}',
                code="wrong_item",
                number=number,
                key=key,
                kind=_KINDS.get(kind, _OBJECT),
            )
    return items


def check_format(document: Mapping[str, Any], newest: int) -> None:
    found = field(document, "format", int)
    if found > newest:
        raise NewerFormatError(
            "its format is newer than format {newest}: update Five Dice",
            code="newer_format",
            newest=newest,
        )
    if found < 1:
        raise UnreadableError('"format" must be 1 or more', code="bad_format")


def _check_depth(text: str) -> None:
    """The JSON parser recurses, and a browser's stack is short."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for found in _BRACKET.finditer(_STRING.sub("", text)):
        depth += 1 if found[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise UnreadableError(
                "it is nested deeper than the limit of {limit}", code="too_deep", limit=MAX_DEPTH
            )
