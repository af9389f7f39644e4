"""`merit serve`: the predicate API on any judge."""

import click

from merit.cli.project import open_project
from merit.core.errors import import_extra


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. Any but loopback needs MERIT_API_KEY.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8400, show_default=True, help="0 takes a free one."
)
@click.option("--judge", metavar="NAME", help="The judge to offer. [default: the `judge` setting, or local]")
def command(host: str, port: int, judge: str | None) -> None:
    """Offer one judge to many machines, over HTTP.

    Clients choose it with `--judge http://HOST:PORT`. If MERIT_API_KEY is set here, they need the same key.
    """
    settings = open_project({"judge": judge})
    for module in ("fastapi", "uvicorn"):
        import_extra(module, "serve", "`merit serve`")
    from merit.server.listening import serve

    serve(settings.judge or "local", host, port, named_by_flag=judge is not None)
