"""The `merit` command. It imports only the subcommand that it runs."""

import importlib
import io
import sys
from typing import Any

import click

from merit.core.display import notify
from merit.core.errors import MeritError, UsageError
from merit.core.records.runs import ExitCode
from merit.core.runtime.garbage import seldom_collected
from merit.core.version import VERSION

# Each is a module of this package with a `command`.
_COMMANDS = (
    "init",
    "test",
    "runs",
    "show",
    "compare",
    "report",
    "review",
    "trace",
    "judge",
    "cache",
    "serve",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        with seldom_collected():
            command: click.Command = importlib.import_module(f"merit.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        # `merit test` parses these again once it knows the project's `addopts`.
        ctx.meta["merit.arguments"] = list(args)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MeritError as error:
            notify(f"error: {error}")
            ctx.exit(ExitCode.USAGE if isinstance(error, UsageError) else ExitCode.FAILED)
        except KeyboardInterrupt:
            ctx.exit(ExitCode.INTERRUPTED)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(VERSION, prog_name="merit", message="%(prog)s %(version)s")
def _merit() -> None:
    """Test AI systems the way pytest tests code.

    Start with `merit init`, then `merit test`. The default judge runs on this machine and needs no key.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    _merit(prog_name="merit")
