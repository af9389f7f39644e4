"""Imports the user's files with their asserts rewritten, each file once under whatever name."""

import ast
import importlib
import importlib.util
import re
import sys
from collections.abc import Iterable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from merit.core.runtime import patches
from merit.core.runtime.paths import is_users, relative
from merit.runner.assertions import sources
from merit.runner.assertions.checks import Check
from merit.runner.assertions.rewrite import CHECK_CLASS, rewrite

# Gates, measured asserts and inherited tests need rewriting too, wherever in the project they are.
_MEASURES = re.compile(rb"@(merit\.)?metric\b|def merit_|with (merit\.)?metrics\(")


class Importer(MetaPathFinder, Loader):
    def __init__(self, root: Path, test_files: Iterable[Path]) -> None:
        self._root = root
        self._test_files = set(map(str, test_files))
        self._modules: dict[str, ModuleType] = {}
        self._folders: list[Path] = []
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        patches.on_undo(self._remove, sys.path.copy())
        self._put_first(root)

    def _remove(self, search_path: list[str]) -> None:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
        sys.path[:] = search_path

    def load(self, file: Path) -> ModuleType:
        package = [folder.name for folder in _package_folders(file)]
        self.prefer_neighbours_of(file)
        if str(file) in self._modules:
            return self._modules[str(file)]
        name = ".".join([*reversed(package), file.stem.replace(".", "_")])
        if package:
            importlib.import_module(name.rpartition(".")[0])
        elif name in sys.modules or name in sys.stdlib_module_names:
            name = re.sub(r"\W", "_", relative(file, self._root))
        spec = importlib.util.spec_from_file_location(name, file, loader=self)
        assert spec
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            self.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
        return module

    def prefer_neighbours_of(self, file: Path) -> None:
        self._put_first(file.parent)
        self._put_first(file.parents[len(list(_package_folders(file)))])

    def _put_first(self, folder: Path) -> None:
        """Two folders may each have a `helpers.py`: a file gets the one beside it."""
        if self._folders[-1:] == [folder]:
            return
        sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
        self._folders.append(folder)
        for entry in (*folder.glob("*.py"), *folder.glob("*/__init__.py")):
            name = entry.stem if entry.parent == folder else entry.parent.name
            loaded = Path(getattr(sys.modules.get(name), "__file__", None) or entry)
            home = loaded.parents[loaded.stem == "__init__"]
            if home != folder and home in self._folders:
                for stale in [known for known in sys.modules if known.partition(".")[0] == name]:
                    del sys.modules[stale]

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(fullname, path, target)
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader) and self._is_ours(spec.origin):
            spec.loader = self
        return spec

    def _is_ours(self, filename: str) -> bool:
        if filename in self._test_files:
            return True
        if not is_users(filename):
            return False
        file = Path(filename)
        return file.name.startswith("merit_") or bool(_MEASURES.search(file.read_bytes()))

    def exec_module(self, module: ModuleType) -> None:
        filename = module.__file__ or ""
        if self._modules.setdefault(filename, module) is not module:
            sys.modules[module.__name__] = self._modules[filename]
            return
        try:
            data = Path(filename).read_bytes()
            tree = rewrite(ast.parse(data, filename), filename)
            sources.compiled[filename] = importlib.util.decode_source(data)
            vars(module)[CHECK_CLASS] = Check
            exec(compile(tree, filename, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del self._modules[filename]
            raise


def _package_folders(file: Path) -> Iterable[Path]:
    for folder in file.parents:
        if not (folder.name.isidentifier() and (folder / "__init__.py").is_file()):
            return
        yield folder
