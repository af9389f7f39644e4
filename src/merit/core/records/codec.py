"""Records to and from JSON data.

A field's name is its name in stored files, so it must never change, and a field added later needs a
default. Both directions follow the declared types, so whatever was written can be read back.
"""

import dataclasses
import enum
import functools
import json
import math
import reprlib
import types
import typing
from collections.abc import Callable
from json.encoder import encode_basestring_ascii
from typing import Any, Literal, TypeVar

T = TypeVar("T")
Convert = Callable[[Any], Any]
Write = Callable[[Any], str]

# JSON has no such numbers, so they travel as text.
_NOT_FINITE = ("inf", "-inf", "nan")
_WANTED = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_NEVER = object()
_WORDS: dict[object, str] = {None: "null", True: "true", False: "false"}


class DataError(ValueError):
    """The data does not have the record's shape. The message says where, as in `results[3].status`."""

    def __init__(self, problem: str, where: str = "") -> None:
        super().__init__(f"`{where.lstrip('.')}` {problem}" if where else f"the data {problem}")
        self.problem, self.where = problem, where


def to_data(record: Any, *, compact: bool = False) -> dict[str, Any]:
    """A record as dicts, lists, texts and numbers. `compact` leaves out empty optional fields."""
    data: dict[str, Any] = json.loads(_writer(record.__class__, compact)(record))
    return data


def from_data(kind: type[T], data: object) -> T:
    """The record that `to_data` described. Unknown fields are passed over, and missing ones get defaults."""
    record: T = _reader(typing.cast(Any, kind))(data)
    return record


def to_json(record: Any) -> str:
    """A record as one compact line of ASCII, which carries any text, lone surrogates included."""
    return _writer(record.__class__, True)(record)


def from_json(kind: type[T], text: str) -> T:
    return from_data(kind, json.loads(text))


def _choices(hint: Any) -> tuple[Any, ...]:
    is_union = typing.get_origin(hint) in (types.UnionType, typing.Union)
    return typing.get_args(hint) if is_union else (hint,)


def _split_union(hint: Any) -> tuple[tuple[type, ...], Any]:
    """The members of a union that JSON tells apart by itself, and the one member that is converted."""
    choices = _choices(hint)
    plain = (types.NoneType, bool, int) if str in choices else (types.NoneType, bool)
    main_type = next(part for part in choices if part not in plain)
    return tuple(part for part in choices if part in plain), main_type


def _write_plain(value: object) -> str:
    return str(value) if type(value) is int else _WORDS[value]


def _write_number(value: Any) -> str:
    number = float(value)
    return repr(number) if math.isfinite(number) else f'"{number}"'


def _write_text(value: Any) -> str:
    return encode_basestring_ascii(str(value))


@functools.cache
def _writer(hint: Any, compact: bool) -> Write:
    """Writers give JSON text directly, which for a small record is quicker than `json.dumps`."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if len(_choices(hint)) > 1:
        plain_types, main_type = _split_union(hint)
        write = _writer(main_type, compact)
        return lambda value: _write_plain(value) if isinstance(value, plain_types) else write(value)
    if origin is tuple and parts[-1] is ...:
        write = _writer(parts[0], compact)
        return lambda items: f"[{','.join(map(write, items))}]"
    if origin is tuple:
        writers = [_writer(part, compact) for part in parts]
        return lambda items: f"[{','.join(write(item) for write, item in zip(writers, items, strict=True))}]"
    if origin is dict:
        write = _writer(parts[1], compact)
        return lambda items: "{" + ",".join(f"{_write_text(key)}:{write(items[key])}" for key in items) + "}"
    if dataclasses.is_dataclass(hint):
        return _record_writer(hint, compact)
    if origin is Literal or issubclass(hint, str):
        return _write_text
    plain: dict[type, Write] = {
        int: lambda value: str(int(value)),
        bool: lambda value: _WORDS[bool(value)],
        float: _write_number,
    }
    return plain[int if issubclass(hint, enum.IntEnum) else hint]


def _empty_default(field: dataclasses.Field[Any]) -> object:
    """The default, if it is an empty one. Any other is always written, so that it is free to change."""
    default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    parts = dataclasses.astuple(default) if dataclasses.is_dataclass(default) else (default,)  # type: ignore[arg-type]
    return _NEVER if any(parts) else default


def _record_writer(kind: Any, compact: bool) -> Write:
    hints = typing.get_type_hints(kind)
    plan = [
        (field.name, _writer(hints[field.name], compact), _empty_default(field) if compact else _NEVER)
        for field in dataclasses.fields(kind)
    ]

    def write_record(record: object) -> str:
        pairs = []
        for name, write, empty in plan:
            value = getattr(record, name)
            if value is not empty and value != empty:
                pairs.append(f'"{name}":{write(value)}')
        return f"{{{','.join(pairs)}}}"

    return write_record


def _expect(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise DataError(f"must be {_WANTED[kind]}, not {reprlib.repr(value)}")
    return value


def _read_number(value: Any) -> float:
    if value in _NOT_FINITE or (type(value) is int and value.bit_length() < 1000):
        return float(value)
    number: float = _expect(float, value)
    return number


def _read_at(step: str | int, read: Convert, value: Any) -> Any:
    try:
        return read(value)
    except DataError as error:
        where = f"[{step}]" if isinstance(step, int) else f".{step}"
        raise DataError(error.problem, where + error.where) from None


def _choice_reader(options: list[Any]) -> Convert:
    def read_choice(value: Any) -> Any:
        if value not in options:
            raise DataError(f"must be one of {', '.join(map(str, options))}, not {reprlib.repr(value)}")
        return options[options.index(value)]

    return read_choice


def _tuple_reader(parts: tuple[Any, ...]) -> Convert:
    readers = [_reader(part) for part in parts if part is not ...]

    def read_tuple(items: Any) -> tuple[Any, ...]:
        size = len(_expect(list, items))
        each = readers * size if parts[-1] is ... else readers
        if size != len(each):
            raise DataError(f"must have {len(each)} items, not {size}")
        return tuple(map(_read_at, range(size), each, items))

    return read_tuple


def _record_reader(kind: Any) -> Convert:
    hints = typing.get_type_hints(kind)
    readers = {field.name: _reader(hints[field.name]) for field in dataclasses.fields(kind)}
    required = {
        field.name
        for field in dataclasses.fields(kind)
        if field.default is field.default_factory is dataclasses.MISSING
    }

    def read_record(data: Any) -> Any:
        if missing := required - _expect(dict, data).keys():
            raise DataError("is missing", f".{min(missing)}")
        given = {name: _read_at(name, readers[name], item) for name, item in data.items() if name in readers}
        try:
            return kind(**given)
        except (TypeError, ValueError) as error:
            raise DataError(f"is not valid: {error}") from None

    return read_record


@functools.cache
def _reader(hint: Any) -> Convert:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if len(_choices(hint)) > 1:
        plain_types, main_type = _split_union(hint)
        read = _reader(main_type)
        return lambda value: value if isinstance(value, plain_types) else read(value)
    if origin is tuple:
        return _tuple_reader(parts)
    if origin is dict:
        read = _reader(parts[1])
        return lambda items: {key: _read_at(key, read, item) for key, item in _expect(dict, items).items()}
    if origin is Literal:
        return _choice_reader(list(parts))
    if dataclasses.is_dataclass(hint):
        return _record_reader(hint)
    if issubclass(hint, enum.Enum):
        return _choice_reader(list(hint))
    return _read_number if hint is float else functools.partial(_expect, hint)
