"""Reading JSON documents as people really save them, with errors that name the cause."""

import codecs
import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from game.errors import NewerFormatError, UnreadableError

MAX_BYTES = 1_000_000
MAX_DEPTH = 32

T = TypeVar("T")
Document = dict[str, Any]

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


def parse_document(data: bytes, limit: int = MAX_BYTES) -> Document:
    if len(data) > limit:
        raise UnreadableError(f"it is larger than the limit of {limit // 1_000_000} MB")
    document = parse_json(data)
    if not isinstance(document, dict):
        raise UnreadableError("it must be a JSON object")
    return document


def parse_json(data: bytes) -> Any:
    text = _decode(data).lstrip("\ufeff")
    if not text.strip():
        raise UnreadableError("it is empty")
    _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UnreadableError(f"it is not valid JSON ({error.msg}: {place})") from None
    except ValueError:
        raise UnreadableError("it holds a number too long to read") from None


def field(document: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    """The value at `key`, of exactly this kind. Without a default it must be there."""
    value = document.get(key)
    if value is None:
        if default is None:
            raise UnreadableError(f'"{key}" is missing')
        return default
    if type(value) is not kind:
        raise UnreadableError(f'"{key}" must be {_KINDS.get(kind, "an object")}')
    return value


def list_field(document: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    items = field(document, key, list)
    for number, item in enumerate(items, 1):
        if type(item) is not kind:
            raise UnreadableError(
                f'item {number} of "{key}" must be {_KINDS.get(kind, "an object")}'
            )
    return items


def check_format(document: Mapping[str, Any], newest: int) -> None:
    found = field(document, "format", int)
    if found > newest:
        raise NewerFormatError(f"its format is newer than format {newest}: update Five Dice")
    if found < 1:
        raise UnreadableError('"format" must be 1 or more')


def _decode(data: bytes) -> str:
    # JSON opens with ASCII, so a zero byte gives away UTF-16 even without its mark.
    try:
        if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
            return codecs.utf_16_le_decode(data, "strict", True)[0]
        if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
            return codecs.utf_16_be_decode(data, "strict", True)[0]
        return data.decode()
    except UnicodeDecodeError as error:
        raise UnreadableError(
            f"it is not UTF-8 or UTF-16 text (byte {error.start + 1}): save it as UTF-8"
        ) from None


def _check_depth(text: str) -> None:
    """The JSON parser recurses, and a browser's stack is short."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for found in _BRACKET.finditer(_STRING.sub("", text)):
        depth += 1 if found[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise UnreadableError(f"it is nested deeper than the limit of {MAX_DEPTH}")
