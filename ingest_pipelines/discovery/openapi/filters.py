"""Choosing the query parameters with which a list has all of its records."""

import re
from collections.abc import Sequence
from typing import Any

from ingest_pipelines.connectors.rest.settings import PAGE_SIZE
from ingest_pipelines.discovery.openapi.endpoints import Endpoint, LeftOutError, Parameter
from ingest_pipelines.discovery.openapi.lists import REFUSALS, Lists, Params, fingerprints
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.transport import StatusError

_PAGE_SIZE, _MOST_STATES = 100, 20
_EVERYTHING = ("all", "any", "both")
_STATE = re.compile(r"(.*_)?(state|status)(es|s)?")
_HIDDEN = "(archived|deleted|closed|inactive|disabled|hidden|trashed|completed|resolved|expired|revoked|suspended)"
_INCLUDES = re.compile(rf"((include|show|with)_)?all|(include|show|with)_(.*_)?{_HIDDEN}(_.*)?")
_SELECTS = re.compile(rf"(is_)?({_HIDDEN}|active)")


def size_parameter(lists: Lists) -> Parameter | None:
    query = lists.endpoint.query.values()
    return next((item for item in query if PAGE_SIZE.fullmatch(item.name) and item.type != "boolean"), None)


def widest_params(lists: Lists) -> dict[str, Params]:
    """Return the parameters that list everything, under the label "".

    If the API lists one state at a time, the parameters for each other state follow under that state's name.
    """
    query = lists.endpoint.query.values()
    params = required_params(lists.endpoint)
    lists.first_pages(params)
    if size := size_parameter(lists):
        larger = params | {size.name: min(size.maximum or _PAGE_SIZE, _PAGE_SIZE)}
        params = params if _records(lists, larger) is None else larger
    states: dict[str, Params] = {}
    for parameter in query:
        if value := _value_for_everything(lists, params, parameter):
            params[parameter.name] = value
        else:
            states |= _other_states(lists, params, parameter)
    return {"": params} | {label: params | dict(state) for label, state in states.items()}


def required_params(endpoint: Endpoint) -> dict[str, Any]:
    return {name: _required_value(parameter) for name, parameter in endpoint.query.items() if parameter.is_required}


def _required_value(parameter: Parameter) -> str:
    choices = parameter.choices
    if value := parameter.default or next((item for item in choices if item in _EVERYTHING or len(choices) == 1), None):
        return value
    raise LeftOutError(f"It needs a value for the parameter {parameter.name}.")


def _value_for_everything(lists: Lists, params: Params, parameter: Parameter) -> str | Sequence[str] | None:
    """Return a value that switches the parameter's filter off, once a request has shown that it loses no record."""
    name = snake_case(parameter.name)
    value: str | Sequence[str] | None = next((item for item in parameter.choices if item.lower() in _EVERYTHING), None)
    if not value and _STATE.fullmatch(name):
        if parameter.type == "array" and parameter.choices:
            value = list(parameter.choices)
        elif not parameter.choices and re.search(r"(or|and|,) all\b|['\"`]all['\"`]", parameter.description):
            value = "all"
    if parameter.type == "boolean" and _INCLUDES.fullmatch(name):
        value = "true"
    if parameter.type == "boolean" and re.fullmatch(_HIDDEN, name):  # this may mean "only these" or "these too"
        without, with_them = (_records(lists, {**params, parameter.name: flag}) for flag in ("false", "true"))
        value = "true" if without and with_them and without <= with_them else None
    if not value or value == parameter.default:
        return None
    usual, widened = _records(lists, params), _records(lists, {**params, parameter.name: value})
    return value if widened is not None and len(widened) >= len(usual or ()) else None


def _other_states(lists: Lists, params: Params, parameter: Parameter) -> dict[str, Params]:
    """Return a parameter for each state that the list leaves out unless it is asked for."""
    name = snake_case(parameter.name)
    if parameter.type == "boolean" and _SELECTS.fullmatch(name):
        values = {name: "true", f"not_{name}": "false"}
    elif _STATE.fullmatch(name) and len(parameter.choices) <= _MOST_STATES and parameter.default not in _EVERYTHING:
        values = {snake_case(choice): choice for choice in parameter.choices}
    else:
        return {}
    states: dict[str, Params] = {}
    for label, value in values.items():
        state = {parameter.name: value}
        if value == parameter.default or (records := _records(lists, {**params, **state})) is None:
            continue
        if parameter.default or _are_hidden(lists, params, parameter, records, value):
            states[label] = state
    return states


def _are_hidden(lists: Lists, params: Params, parameter: Parameter, records: set[str], value: str) -> bool:
    """Return whether the unfiltered list lacks the records of one state. They may also be on its later pages."""
    usual = _records(lists, params) or set()
    if not records or records & usual:
        return False
    others = set(parameter.choices or ("true", "false")) - {value}
    return any(_records(lists, {**params, parameter.name: other}) == usual for other in sorted(others))


def _records(lists: Lists, params: Params) -> set[str] | None:
    """Return the fingerprints of the first pages, or None if the API refuses the parameters."""
    try:
        return fingerprints([record for page in lists.first_pages(params) for record in page.records])
    except StatusError as error:
        if error.status not in REFUSALS:
            raise
        return None
