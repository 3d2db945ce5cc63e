"""Finds connectors and kinds of destination by name, among the built-in ones and installed plug-ins."""

import logging
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Generic, TypeVar

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.connector import ConnectorSettings

log = logging.getLogger(__name__)

_Loaders = dict[str, Callable[[], object]]
_Base = TypeVar("_Base")


def built_in(places: Mapping[str, str]) -> _Loaders:
    """Return a lazy loader for each name. `places` maps names to `module:Class`."""
    return {name: partial(pkgutil.resolve_name, place) for name, place in places.items()}


class Registry(Generic[_Base]):
    def __init__(self, noun: str, group: str, base: type[_Base], own: Callable[[], _Loaders]) -> None:
        """`group` is the entry-point group in which plug-ins register."""
        self._noun, self._group, self._base, self._find_own = noun, group, base, own

    @cached_property
    def _own(self) -> _Loaders:
        return self._find_own()

    @cached_property
    def _all(self) -> _Loaders:
        """Return all loaders. Scanning installed packages is slow, so built-in names are looked up without it."""
        from importlib.metadata import entry_points

        installed: _Loaders = {point.name: point.load for point in entry_points(group=self._group)}
        return dict(sorted((installed | self._own).items()))

    def names(self) -> list[str]:
        return list(self._all)

    def among(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name in self._own or name in self._all]

    def loadable(self) -> list[str]:
        """Return the names whose settings can be imported, and log a warning for each of the others."""
        names = []
        for name in self._all:
            try:
                self.settings_class(name)
                names.append(name)
            except DefinitionError as error:
                log.warning("%s", error)
        return names

    def settings_class(self, name: str) -> type[_Base]:
        """Import one settings class on demand, so that a broken plug-in fails only the files that use it."""
        try:
            loaded = (self._own.get(name) or self._all[name])()
        except Exception as error:  # another package's import can fail in any way
            problem = f"{type(error).__name__}: {error}"
            raise DefinitionError(
                f"The {self._noun} {name} cannot be loaded: {problem}. Reinstall its package."
            ) from error
        if not (isinstance(loaded, type) and issubclass(loaded, self._base)):
            raise DefinitionError(
                f"The entry point {name} should name a subclass of {self._base.__name__}. Tell its authors."
            )
        return loaded


def _connector_folders() -> _Loaders:
    """Find the built-in connectors. For example, the folder `rest` has the class `Rest` in its `settings.py`."""
    names = sorted(file.parent.name for file in Path(__file__).parents[1].glob("connectors/*/settings.py"))
    return built_in({name: f"ingest_pipelines.connectors.{name}.settings:{name.title()}" for name in names})


CONNECTORS = Registry("connector", "ingest_pipelines.connectors", ConnectorSettings, _connector_folders)
