"""Writes the reference of commands and settings from the code: `make reference`. A test fails when the two differ."""

import inspect
from datetime import timedelta
from pathlib import Path
from typing import get_args, get_origin

import typer
from pydantic import BaseModel

import ingest_pipelines
from ingest_pipelines.cli import app_for
from ingest_pipelines.spec.loader.json_schema import models
from ingest_pipelines.spec.registry import CONNECTORS
from ingest_pipelines.spec.source import Connectors
from ingest_pipelines.spec.values import Settings

PAGE = Path(__file__).parent.parent / "docs/reference/commands-and-settings.md"
INTRODUCTION = """\
# Reference

This page lists every command, setting and Python name. Run `ingest COMMAND --help` for a command's options and
examples. The other pages explain the settings, and `.env.example` lists the environment variables. `make reference`
generates this page from the code.

For completion in an editor, save `ingest schema source` (or `model`, `publication`, `destination` or `project`) to a
file, and start a YAML file with `# yaml-language-server: $schema=THAT_FILE`.

## Commands

| Exit code | Meaning |
|---|---|
| 0 | The command succeeded. A degraded load also exits with 0, and prints a warning. |
| 1 | Something failed, or a gate blocked or held it. |
| 2 | The command line or a project file has an error. |
| 3 | Nothing ran, because the source is busy or paused. |

With `--json`, stdout has one document whatever the exit code. Logs and progress go to stderr.
"""
FILES = {
    "source": "sources/NAME.yaml",
    "model": "models/NAME.yaml",
    "publication": "publications/NAME.yaml",
    "destination": "destinations/NAME.yaml",
    "project": "ingest.yaml",
}
NOTES = {
    "source": "`variants` holds any of these for each variant. `history` and `reconcile` may each hold a connector.",
    "model": "The file is optional beside `models/NAME.sql`.",
    "publication": "",
    "destination": "It has one of the [kinds](destinations.md).",
    "project": "`defaults` holds any of a source's settings.",
}


def argument_name(parameter):
    name = (parameter.metavar or parameter.name).strip("[].").upper()
    return f"{name}..." if parameter.nargs == -1 else name


def commands():
    yield "| Command | Does |\n|---|---|"
    for name, command in sorted(typer.main.get_command(app_for()).commands.items()):
        words = [name]
        for parameter in command.params:
            word = parameter.opts[0] if parameter.param_type_name == "option" else argument_name(parameter)
            words.append(word if parameter.required else f"[{word}]")
        yield f"| `ingest {' '.join(words)}` | {' '.join(command.help.split())} |"


def group_in(annotation):
    """The settings class inside an annotation, and what stands between a setting's name and theirs."""
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        return annotation, ""
    for argument in get_args(annotation):
        if found := group_in(argument):
            return found[0], ".NAME" if get_origin(annotation) is dict else found[1]
    return None


def spelled(name, value):
    if isinstance(value, timedelta):
        units = (("d", 86400), ("h", 3600), ("m", 60), ("s", 1))
        return next(
            f"{value.total_seconds() / size:g}{unit}" for unit, size in units if not value.total_seconds() % size
        )
    if isinstance(value, BaseModel):
        return getattr(value, "cron", "")
    if isinstance(value, float) and value < 1:
        return f"{value:.0%}"
    if name.endswith("_size"):
        return f"{value // 2**20}MB"
    return "" if value in (None, (), {}) else str(value).lower() if isinstance(value, bool) else str(value)


def is_connector(model, name):
    return issubclass(model, Connectors) and name in CONNECTORS.names()


def settings(model, prefix="", defaults=None):
    model.model_rebuild()  # or a forward reference is resolved only if something has used the model
    for name, field in sorted(model.model_fields.items(), key=lambda one: not is_connector(model, one[0])):
        if is_connector(model, name) and prefix:
            continue
        path = f"{prefix}{field.alias or name}"
        value = None if field.is_required() else field.get_default(call_default_factory=True)
        value = getattr(defaults, name, value)
        if (group := group_in(field.annotation)) and name != "schedule" and prefix.count(name) < 1 + (name != "parent"):
            yield from settings(group[0], f"{path}{group[1]}.", value if isinstance(value, Settings) else None)
        else:
            default = "required" if field.is_required() else spelled(name, value) and f"`{spelled(name, value)}`"
            yield f"| `{path}` | {default} |"


def python_names():
    yield "| Name | Is |\n|---|---|"
    for name in ingest_pipelines.__all__:
        if not name.startswith("_"):
            yield f"| `{name}` | {inspect.getdoc(getattr(ingest_pipelines, name)).splitlines()[0]} |"
    for name, method in inspect.getmembers(ingest_pipelines.Project, inspect.isfunction):
        if not name.startswith("_"):
            signature = inspect.signature(method)
            bare = [one.replace(annotation=one.empty) for one in list(signature.parameters.values())[1:]]
            call = signature.replace(parameters=bare, return_annotation=signature.empty)
            yield f"| `Project.{name}{call}` | {(inspect.getdoc(method) or f'As `ingest {name}`.').splitlines()[0]} |"


def page():
    parts = [INTRODUCTION.strip(), "\n".join(commands())]
    for kind, model in models().items():
        parts += [f"## `{FILES[kind]}`", NOTES[kind], "\n".join(["| Setting | Default |\n|---|---|", *settings(model)])]
    public = "These are the public names of `ingest_pipelines`, with `ingest_pipelines.testing` and"
    parts += ["## Python", f"{public}\n[`ingest_pipelines.plugin`](../guides/plugins.md)."]
    return "\n\n".join([*filter(None, parts), "\n".join(python_names())]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
