"""Load a project's Python functions, which are named `module:function`.

Each project's modules are imported into a private package, never through `sys.path`. Two projects in one process can
therefore each have a `helpers.py`, and a project's `calendar.py` hides the standard one only from that project.
"""

import builtins
import hashlib
import importlib
import importlib.util
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import DefinitionError, suggest


class _Modules:
    """The modules of one project, and the import hook that finds them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.package = f"_ingest_project_{hashlib.sha256(bytes(folder)).hexdigest()[:12]}"
        self.code: dict[Path, bytes] = {}
        root = ModuleSpec(self.package, None, is_package=True)
        root.submodule_search_locations = [str(folder)]
        self._root = root

    def refresh(self) -> None:
        """Unload all modules if any has changed, since the others may still refer to its old contents."""
        importlib.invalidate_caches()
        if any(not file.is_file() or file.read_bytes() != code for file, code in list(self.code.items())):
            self.code.clear()
            for name in [name for name in list(sys.modules) if name.partition(".")[0] == self.package]:
                del sys.modules[name]
        sys.modules.setdefault(self.package, importlib.util.module_from_spec(self._root))

    def qualified(self, module: str) -> str:
        """Return the name to import. As in Python, an installed module wins over a folder without `__init__.py`."""
        top = module.partition(".")[0]
        place = self.folder / top
        is_local = place.with_suffix(".py").is_file() or (place / "__init__.py").is_file()
        if is_local or (place.is_dir() and top not in sys.modules and importlib.util.find_spec(top) is None):
            return f"{self.package}.{module}"
        return module

    def import_(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        """Replace `__import__` for the project's code, including imports inside functions."""
        full = name if level else self.qualified(name)
        module = builtins.__import__(full, globals, locals, fromlist, level)
        return module if fromlist or full == name else sys.modules[f"{self.package}.{name.partition('.')[0]}"]

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(f"{self.package}.") else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self)
        return spec


class _Loader(SourceFileLoader):
    """A loader that ignores cached bytecode, which misses a same-size edit made within one second."""

    def __init__(self, name: str, path: str, modules: _Modules) -> None:
        super().__init__(name, path)
        self._modules = modules

    def exec_module(self, module: ModuleType) -> None:
        code = self._modules.code[Path(self.path)] = Path(self.path).read_bytes()
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._modules.import_}
        exec(compile(code, self.path, "exec", dont_inherit=True), vars(module))


_projects: dict[Path, _Modules] = {}
_loading = threading.RLock()


def load_function(
    folder: Path, name: str, hide: Callable[[str], str] = str, also: tuple[type, ...] = ()
) -> Callable[..., Any]:
    """Load a function from the project's current files or an installed package, or raise `DefinitionError`.

    An object of a type in `also` is accepted in place of a function.
    """
    folder, (module_name, _, function_name) = folder.resolve(), name.partition(":")
    with _loading:
        if folder not in _projects:
            _projects[folder] = _Modules(folder)
            sys.meta_path.insert(0, _projects[folder])
        modules = _projects[folder]
        try:
            modules.refresh()
            module = importlib.import_module(modules.qualified(module_name))
        except (Exception, SystemExit) as error:  # a user's module can fail in any way
            absent = error.name if isinstance(error, ModuleNotFoundError) else None
            if absent and f"{module_name}.".startswith(f"{absent.removeprefix(f'{modules.package}.')}."):
                file = f"{module_name.replace('.', '/')}.py"
                raise DefinitionError(f"{name} cannot be loaded: the project has no {file}. Create it.") from error
            raise DefinitionError(f"{name} cannot be loaded: {describe_failure(folder, error, hide)}.") from error
    function: Callable[..., Any] = getattr(module, function_name, None)  # type: ignore[assignment]
    if not (callable(function) or isinstance(function, also)):
        defined = [
            key for key, member in vars(module).items() if getattr(member, "__module__", None) == module.__name__
        ]
        raise DefinitionError(f"{module_name} has no function {function_name}. {suggest(function_name, defined)}")
    return function


def describe_failure(folder: Path, error: BaseException, hide: Callable[[str], str] = str) -> str:
    """Describe an error at the project's innermost line: `reports.py:7 raised KeyError`. `hide` removes secrets."""
    folder = folder.resolve()
    modules = _projects.get(folder) or _Modules(folder)
    places = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places, message = [*places, (Path(error.filename), error.lineno)], error.msg
    locations = [f"{file.relative_to(folder)}:{line}" for file, line in places if file in modules.code]
    said = first_line(hide(message).replace(f"{modules.package}.", "")).rstrip(".")[:300]
    return f"{locations[-1] if locations else 'it'} raised {type(error).__name__}{f': {said}' if said else ''}"
