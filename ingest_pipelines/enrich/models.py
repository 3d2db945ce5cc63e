"""Machine-learning models, by their name on Hugging Face or from a folder of the project."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from ingest_pipelines.errors import DefinitionError

_QUIET = {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1", "TRANSFORMERS_VERBOSITY": "error"}
_TOKENS_SHARED_BY_CHUNKS = 32


@lru_cache(maxsize=2)
def encoder(folder: Path, name: str) -> Callable[[Sequence[str]], Any]:
    """Return a function that computes one vector for each text."""
    with _loading(name):
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(_located(folder, name))
    return lambda texts: model.encode(list(texts), show_progress_bar=False)


@lru_cache(maxsize=2)
def recogniser(folder: Path, name: str) -> Callable[[str], list[tuple[str, str]]]:
    """Return a function that lists each entity's label and text. It reads long texts in overlapping chunks."""
    with _loading(name):
        from transformers import pipeline

        chunked = {"aggregation_strategy": "first", "stride": _TOKENS_SHARED_BY_CHUNKS}
        model = pipeline("token-classification", model=_located(folder, name), **chunked)
    return lambda text: [(entity["entity_group"], text[entity["start"] : entity["end"]]) for entity in model(text)]


def _located(folder: Path, name: str) -> str:
    return str(folder / name) if (folder / name).is_dir() else name


@contextmanager
def _loading(name: str) -> Iterator[None]:
    for variable, value in _QUIET.items():
        os.environ.setdefault(variable, value)
    try:
        yield
    except ImportError as error:
        raise DefinitionError(f"The model {name} needs {error.name}. Install ingest-pipelines[models].") from error
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise DefinitionError(f"The model {name} cannot be loaded: {cause}. Check its name or its folder.") from error
