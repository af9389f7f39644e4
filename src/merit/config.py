"""Settings: `merit.toml` or `[tool.merit]`, overridden by `MERIT_*` variables, overridden by flags."""

import functools
import json
import math
import os
import shlex
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from merit.core.display import warn
from merit.core.errors import UsageError, suggest
from merit.core.records.usage import Price
from merit.core.runtime import patches


@dataclass(frozen=True, slots=True)
class Config:
    """Every setting. Paths are absolute: a file's are taken from `root`, others from the working folder."""

    root: Path
    test_paths: tuple[str, ...] = ()
    include_tags: tuple[str, ...] = ()
    exclude_tags: tuple[str, ...] = ()
    keyword: str | None = None
    addopts: tuple[str, ...] = ()
    verbosity: int = 0
    no_capture: bool = False
    collect_only: bool = False
    maxfail: int = 0
    fail_fast: bool = False
    concurrency: int = 1
    timeout: float | None = None
    test_timeout: float | None = None
    trace: bool = False
    trace_output: Path | None = None
    trace_content: bool | None = None
    prices: Mapping[str, Price] = field(default_factory=dict)
    judge: str | None = None
    judge_timeout: float = 120.0
    judge_temperature: float | None = None
    judge_max_tokens: int | None = None
    judge_extra_body: Mapping[str, Any] = field(default_factory=dict)
    reasoning: bool = True
    escalate_below: float = 0.8
    calibration: Path | None = None
    labels: Path | None = None
    unchecked: str = "warn"
    no_cache: bool = False
    cache_megabytes: float = 200.0
    max_cost: float | None = None
    db_path: Path | None = None
    no_db: bool = False
    run_id: str | None = None
    resume: str | None = None
    last_failed: bool = False
    junit_xml: Path | None = None
    json: Path | None = None
    html: Path | None = None
    record: bool = False
    replay: bool = False
    recordings: Path | None = None
    replay_ignore: tuple[str, ...] = ()
    replay_hosts: tuple[str, ...] = ()
    workers: int = 0
    scheduler: str | None = None

    @property
    def database(self) -> Path:
        return self.db_path or self.root / ".merit" / "merit.db"


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("text")
    return value


def _texts(value: object) -> tuple[str, ...]:
    items: Any = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ValueError("text or a list of texts")
    return tuple(items)


def _words(value: object) -> tuple[str, ...]:
    if not isinstance(value, str):
        return _texts(value)
    try:
        return tuple(shlex.split(value))
    except ValueError:
        raise ValueError("flags whose quotes are closed") from None


def _path(value: object) -> str:
    # `merit test --json merit_chat.py` would write the report over the tests.
    if _text(value).endswith(".py"):
        raise ValueError("the path of a file that is not Python source")
    return _text(value)


def _switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "1", "yes", "on", "false", "0", "no", "off"):
        raise ValueError("true or false")
    return word in ("true", "1", "yes", "on")


def _warn_or_error(value: object) -> str:
    if value not in ("warn", "error"):
        raise ValueError('"warn" or "error"')
    return str(value)


def _number(kind: type[float], wanted: str, allowed: Callable[[float], bool]) -> Callable[[object], float]:
    def read(value: object) -> float:
        try:
            number = kind(str(value))
        except ValueError:
            raise ValueError(wanted) from None
        if not (math.isfinite(number) and allowed(number)):
            raise ValueError(wanted)
        return number

    return read


_count = _number(int, "a whole number from 0 to 10,000", lambda number: 0 <= number <= 10_000)
_positive = _number(float, "a number above 0", lambda number: number > 0)
_amount = _number(float, "a number, 0 or more", lambda number: number >= 0)


def _prices(value: Any) -> dict[str, Price]:
    try:
        return {model: Price(**{k: _amount(v) for k, v in row.items()}) for model, row in value.items()}
    except (AttributeError, TypeError, ValueError):
        raise ValueError('a table such as { "my-model" = { input = 0.5, output = 1.5 } }') from None


def _json_object(value: object) -> dict[str, Any]:
    # A TOML table may hold a date, which JSON cannot.
    with suppress(TypeError, ValueError, RecursionError):
        table = json.loads(value if isinstance(value, str) else json.dumps(value))
        if isinstance(table, dict):
            return table
    raise ValueError("a table, or a JSON object")


_PATHS = ("trace_output", "calibration", "labels", "db_path", "junit_xml", "json", "html", "recordings")
_READERS: dict[str, Callable[[Any], object]] = {
    **{setting.name: _switch for setting in fields(Config) if setting.type in (bool, bool | None)},
    **dict.fromkeys(("keyword", "judge", "run_id", "resume", "scheduler"), _text),
    **dict.fromkeys(_PATHS, _path),
    **dict.fromkeys(("test_paths", "include_tags", "exclude_tags", "replay_ignore", "replay_hosts"), _texts),
    **dict.fromkeys(("concurrency", "workers"), _count),
    **dict.fromkeys(("timeout", "test_timeout", "judge_timeout", "cache_megabytes"), _positive),
    "maxfail": _number(int, "a whole number, 0 or more", lambda number: number >= 0),
    "verbosity": _number(int, "a whole number", lambda number: True),
    "escalate_below": _number(float, "a number from 0 to 1", lambda number: 0 <= number <= 1),
    "max_cost": _amount,
    "judge_temperature": _amount,
    "judge_max_tokens": _number(int, "a whole number above 0", lambda number: number > 0),
    "judge_extra_body": _json_object,
    "unchecked": _warn_or_error,
    "addopts": _words,
    "prices": _prices,
}
# Setting one of these turns off the other, where a weaker source had set it.
_RIVALS = {
    "record": "replay",
    "replay": "record",
    "workers": "scheduler",
    "scheduler": "workers",
    "db_path": "no_db",
}
_ALIASES = {"tag": "include_tags", "skip_tag": "exclude_tags"}
_VARIABLES = {f"MERIT_{key.upper()}": key for key in _READERS if key != "prices"}


def _read(key: str, value: object, origin: str, base: Path) -> object:
    try:
        setting = _READERS[key](value)
    except ValueError as wanted:
        raise UsageError(f"{origin} must be {wanted}, not {value!r}") from None
    return base / Path(str(setting)).expanduser() if key in _PATHS else setting


def _table(file: Path) -> Any:
    try:
        document = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise UsageError(f"cannot read {file} as UTF-8 TOML: {error}") from None
    tool = document.get("tool")
    if isinstance(tool, dict) and "merit" in tool:
        return tool["merit"]
    return document if file.name == "merit.toml" else {}


@functools.cache
def _file_settings(root: Path) -> dict[str, object]:
    settings: dict[str, object] = {}
    for file in filter(Path.is_file, (root / "pyproject.toml", root / "merit.toml")):
        table = _table(file)
        if not isinstance(table, dict):
            raise UsageError(f"`tool.merit` in {file} must be a table, not {table!r}")
        for written, value in table.items():
            key = written.replace("-", "_")
            key = _ALIASES.get(key, key)
            if key in _READERS:
                settings[key] = _read(key, value, f"`{written}` in {file}", root)
            else:
                known = (name.replace("_", "-") for name in (*_READERS, *_ALIASES))
                warn(f"unknown setting `{written}` in {file}{suggest(written, known)}")
    return settings


@functools.cache
def find_root(start: Path) -> Path | None:
    """The nearest folder at or above `start` with a `merit.toml` or a `pyproject.toml`."""
    for folder in (start, *start.parents):
        if (folder / "merit.toml").is_file() or (folder / "pyproject.toml").is_file():
            return folder
    return None


def load(root: Path, flags: Mapping[str, object] | None = None) -> Config:
    """The settings of the project at `root`. A wrong value is a `UsageError` that names where it stands."""
    settings: dict[str, Any] = dict(_file_settings(root))
    variables = [(key, value, name) for name, key in _VARIABLES.items() if (value := os.environ.get(name))]
    options = [(key, value, f"--{key.replace('_', '-')}") for key, value in (flags or {}).items()]
    for layer in (variables, options):
        given = {key: _read(key, value, origin, Path.cwd()) for key, value, origin in layer}
        overruled = {_RIVALS.get(key) for key, value in given.items() if value}
        settings = {key: value for key, value in settings.items() if key not in overruled} | given
    return Config(root, **settings)


def with_defaults(settings: Config, defaults: Mapping[str, str]) -> Config:
    """`settings`, with these values for the keys that neither it nor a rival key sets."""
    unset = Config(settings.root)
    taken: dict[str, Any] = {
        key: _read(key, value, f"the stored `{key}`", settings.root)
        for key, value in defaults.items()
        if all(getattr(settings, name) == getattr(unset, name) for name in (key, _RIVALS.get(key, key)))
    }
    return replace(settings, **taken)


_active: Config | None = None


def activate(config: Config | None) -> None:
    """Make `config` the settings until the run ends. None goes back to files and variables."""
    patches.on_undo(_set_active, _active)
    _set_active(config)


def _set_active(config: Config | None) -> None:
    global _active
    _active = config


def current() -> Config:
    """The settings of the run in progress or, outside one, those of the working folder's project."""
    return _active or load(find_root(Path.cwd()) or Path.cwd())
