"""Refits the local judge's weights, and prints how well each fit holds on rows that it has not seen.

    python -m training --public FOLDER --labelled FOLDER [--write] [PART...]

Set MERIT_PAIR_CACHE to a file, so that the models' scores are kept for the next run.
"""

import argparse
import importlib
import json
import pkgutil
from pathlib import Path

import training
from training.fits import Folders


def main():
    names = [module.name for module in pkgutil.iter_modules(training.__path__)]
    parts = [name.removeprefix("fit_") for name in names if name.startswith("fit_")]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; by default all")
    parser.add_argument(
        "--public", type=Path, required=True, help="public training rows, a file for each source"
    )
    parser.add_argument(
        "--labelled", type=Path, required=True, help="balanced rows, a file for each predicate"
    )
    parser.add_argument("--write", action="store_true", help="replace the weights in src/")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part {', '.join(unknown)}; there are {', '.join(parts)}")
    for part in options.parts or parts:
        print(f"== {part}")
        fit = importlib.import_module(f"training.fit_{part}").fit
        for file, weights in fit(Folders(options.public, options.labelled)).items():
            if options.write:
                file.write_text(json.dumps(weights, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
                print(f"wrote {file}")


if __name__ == "__main__":
    main()
