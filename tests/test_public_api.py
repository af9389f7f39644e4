"""Pins what users' programs rely on. A line of public_api.txt may be added, but never changed or removed.

After adding to the API, run `python -m tests.test_public_api`, which appends the new lines.
"""

import dataclasses
import enum
import importlib
import inspect

import click

from merit import config
from merit.cli.main import _merit
from merit.pytest_plugin import _SWITCHES
from tests.project import REPOSITORY

PINNED = REPOSITORY / "tests" / "public_api.txt"
NEVER_CALLED = ("merit.Conversation", "merit.Judge", "merit.TraceContext", "merit.Turn")
PACKAGES = ("merit", "merit.context", "merit.judges", "merit.predicates", "merit.tracing")


def parameters(title, function):
    """A line for each, so that a later release may add an optional one."""
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        by_place = parameter.kind not in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD)
        kind = parameter.kind.description + (f" {position}" if by_place else "")
        yield f"{title}({parameter.name}{default}): {kind}"


def described(title, value):
    yield title
    if inspect.isclass(value) and issubclass(value, BaseException):
        yield from (f"{title} is a {base.__name__}" for base in value.__mro__[1:-2])
    elif inspect.isclass(value) and issubclass(value, enum.Enum):
        yield from (f"{title}.{member.name} = {member.value!r}" for member in value)
    else:
        if callable(value) and title not in NEVER_CALLED:
            yield from parameters(title, value)
        if inspect.iscoroutinefunction(value):
            yield f"{title} is async"
        owner = value if inspect.isclass(value) else type(value)
        ours = [base for base in owner.__mro__ if base.__module__.startswith("merit.")]
        for name in sorted({name for base in ours for name in vars(base)}):
            if not name.startswith(("_", "model_")):
                yield f"{title}.{name}"
                if inspect.isroutine(member := getattr(value, name)) and callable(member):
                    yield from parameters(f"{title}.{name}", member)


def commands(title, command):
    yield title
    for parameter in command.params:
        for spelling in parameter.opts if isinstance(parameter, click.Option) else ():
            yield f"{title} {spelling}{'' if parameter.is_flag or parameter.count else ' VALUE'}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(f"{title} {name}", command.get_command(context, name))


def surface():
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            title, value = f"{package.__name__}.{name}", getattr(package, name)
            yield from described(title, value) if package.__name__ == "merit" else [title]
    yield from commands("$ merit", _merit)
    yield from (f"$ pytest --merit-{name}" for name in ("judge", *_SWITCHES))
    yield from (f"setting {field.name}" for field in dataclasses.fields(config.Config)[1:])


def pinned():
    return PINNED.read_text(encoding="utf-8").splitlines()


def test_nothing_that_was_public_has_changed():
    assert sorted(set(pinned()) - set(surface())) == []


def test_everything_public_is_pinned():
    assert sorted(set(surface()) - set(pinned())) == []


def test_the_reference_names_every_export_command_flag_and_setting():
    reference = (REPOSITORY / "docs" / "reference.md").read_text(encoding="utf-8")
    words = importlib.import_module("merit").__all__.copy()
    for line in pinned():
        if line.startswith("$ merit "):
            words.append(line.removesuffix(" VALUE").split()[-1])
        elif line.startswith("setting "):
            words.append(line.split()[1].replace("_", "-"))
    assert [word for word in words if word not in reference] == []


if __name__ == "__main__":
    known = set(pinned())
    with PINNED.open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in surface() if line not in known)
