"""`merit init`."""

from importlib.resources import files
from pathlib import Path

import click

from merit.core.display import printable
from merit.core.errors import MeritError

# The files to write, and their templates in this package.
_FIRST_SUITE = {"merit_example.py": "example.py.txt"}
_RAG_SUITE = {name: f"rag_starter/{name}.txt" for name in ("merit_rag.py", "rag_bot.py", "rag_cases.csv")}


@click.command(short_help="Write a small working suite.")
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--rag", is_flag=True, help="Write a suite for a RAG app, with its cases and a stand-in bot.")
def command(folder: Path, rag: bool) -> None:
    """Write a suite into FOLDER, or the working folder. A file that exists is left as it is."""
    for name, template in (_RAG_SUITE if rag else _FIRST_SUITE).items():
        _write(folder / name, files("merit.cli").joinpath(template).read_bytes())
    click.echo("Run it with `merit test`. The first run downloads the judge's model, and needs no key.")


def _write(target: Path, content: bytes) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(content)
    except FileExistsError:
        click.echo(printable(f"{target} already exists, and was left as it is."))
    except OSError as error:
        raise MeritError(f"cannot write {target}: {error.strerror}") from None
    else:
        click.echo(printable(f"Wrote {target}."))
