"""The settings of a source that is a Python function."""

import ast
from pathlib import Path
from typing import Any, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.values import FunctionName

PARAMETERS = ("since", "until", "token", "resume")
"""The arguments that a function receives if it has parameters with these names."""


class Python(ConnectorSettings):
    shorthand = "function"

    function: FunctionName
    arguments: dict[str, Any] = Field(default_factory=dict)
    lists_everything: bool | None = None
    _parameters: frozenset[str] | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _read_signature(self, info: ValidationInfo) -> Self:
        for name in self.arguments.keys() & PARAMETERS:
            raise ValueError(f"arguments cannot have {name}, which the function is given anyway. Choose another name")
        if info.context:
            self._parameters = _parameters(info.context["folder"], self.function)
        return self

    def capabilities(self) -> Capabilities:
        """Derive capabilities from the function's parameters, or assume the safest ones if those are unknown."""
        names = {"since", "token"} if self._parameters is None else self._parameters
        # A function that takes a token reads a change log, whose oldest entries may be gone.
        whole = "token" not in names if self.lists_everything is None else self.lists_everything
        filters, lists = "since" in names or "token" in names, whole or "token" not in names
        return Capabilities(filters, "until" in names, "resume" in names, whole, lists_records=lists)

    def identity(self) -> Any:
        return self.model_dump(mode="json", include={"function", "arguments"})


def _parameters(folder: Path, name: str) -> frozenset[str] | None:
    """Find a function's parameters by parsing its file, because servers must not run a project's code."""
    module, _, function = name.partition(":")
    place = folder.joinpath(*module.split("."))
    file = place / "__init__.py" if (place / "__init__.py").is_file() else place.with_suffix(".py")
    try:
        statements = ast.parse(file.read_bytes()).body
    except (OSError, SyntaxError, ValueError):
        return None  # the error is reported when the function is imported
    for node in reversed(statements):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name == function:
            return frozenset(parameter.arg for parameter in (*node.args.args, *node.args.kwonlyargs))
    return None
