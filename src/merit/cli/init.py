"""`merit init`."""

from importlib.resources import files
from pathlib import Path

import click

from merit.core.display import printable
from merit.core.errors import MeritError


@click.command(short_help="Write a small working suite.")
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write merit_example.py into FOLDER, or the working folder. A file that exists is left as it is."""
    target = folder / "merit_example.py"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write((files("merit.cli") / "example.py.txt").read_bytes())
    except FileExistsError:
        click.echo(printable(f"{target} already exists, and was left as it is."))
    except OSError as error:
        raise MeritError(f"cannot write {target}: {error.strerror}") from None
    else:
        click.echo(printable(f"Wrote {target}."))
    click.echo("Run it with `merit test`. The first run downloads the judge's model, and needs no key.")
