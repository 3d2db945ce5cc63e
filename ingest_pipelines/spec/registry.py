"""Every connector by its name in a source file: the folders of `connectors/`, and those of installed packages."""

import pkgutil
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.connector import ConnectorSettings

GROUP = "ingest_pipelines.connectors"
"""Of entry points, and the package of the built-in connectors."""

_Loaders = dict[str, Callable[[], object]]


@cache
def _built_in() -> _Loaders:
    """The folder `rest` has the class `Rest` in its `settings.py`."""
    names = sorted(file.parent.name for file in Path(__file__).parents[1].glob("connectors/*/settings.py"))
    return {name: partial(pkgutil.resolve_name, f"{GROUP}.{name}.settings:{name.title()}") for name in names}


@cache
def _all() -> _Loaders:
    """Looking through the installed packages takes time, so it waits until a name is not built in."""
    from importlib.metadata import entry_points

    installed: _Loaders = {point.name: point.load for point in entry_points(group=GROUP)}
    return dict(sorted((installed | _built_in()).items()))


def connector_names() -> list[str]:
    return list(_all())


def connectors_among(names: Iterable[str]) -> list[str]:
    return [name for name in names if name in _built_in() or name in _all()]


@cache
def settings_class(name: str) -> type[ConnectorSettings]:
    """Only the connectors that a file names are imported, so a broken package fails only its own sources."""
    try:
        found = (_built_in().get(name) or _all()[name])()
    except Exception as error:  # another package's import can fail in any way
        problem = f"{type(error).__name__}: {error}"
        raise DefinitionError(f"The connector {name} cannot be loaded: {problem}. Install its package anew.") from error
    if not (isinstance(found, type) and issubclass(found, ConnectorSettings)):
        raise DefinitionError(f"The entry point {name} should name a subclass of ConnectorSettings. Tell its authors.")
    return found
