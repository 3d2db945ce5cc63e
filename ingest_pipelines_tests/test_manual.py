"""The manual and the code cannot drift apart."""

import re
import shlex
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import typer

from ingest_pipelines.cli import app_for
from ingest_pipelines.spec.alerts import SmtpSettings
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.loader.document import read_document
from ingest_pipelines.spec.loader.json_schema import json_schema
from ingest_pipelines.spec.model import ModelSettings
from ingest_pipelines.spec.source_model import connectors_in
from ingest_pipelines_tests import reference

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/*/README.md"))]
KINDS = {
    "sources": "source",
    "models": "model",
    "publications": "publication",
    "destinations": "destination",
    "": "project",
}
SUBJECTS = dict.fromkeys(["destinations.md", "warehouses.md"], "destinations/example.yaml")


class Variables(dict):
    """Has a value for every variable of a user's."""

    def get(self, name, default=None):
        if name.startswith("INGEST_"):
            return default
        return "https://example.com/value" if "URL" in name else "team@example.com" if "READERS" in name else "value_1"


def our_yaml():
    """Yield each block of ours with a file that it must be valid in, and whether it is the whole of that file.

    A block is a whole file if its first line names one file. If that line names several, it is a part of each.
    If it names none, the block is a part of the file that its page is about, which is usually a source's.
    """
    for page in PAGES:
        for number, text in enumerate(re.findall(r"^```yaml\n(.*?)^```", page.read_text(), re.M | re.S), 1):
            first_line = text.partition("\n")[0]
            named = re.findall(r"\S+\.ya?ml", first_line) if re.match(r"# \S+\.ya?ml", first_line) else []
            for file in named or [SUBJECTS.get(page.name, "sources/example.yaml")]:
                if file == "ingest.yaml" or file.startswith(tuple(f"{folder}/" for folder in KINDS)):
                    label = f"{page.relative_to(ROOT)}:{number}" + f":{file}" * (len(named) > 1)
                    yield pytest.param(file, len(named) == 1, text, id=label)


@cache
def validator(kind):
    jsonschema.Draft202012Validator.check_schema(json_schema(kind))
    return jsonschema.Draft202012Validator(json_schema(kind))


def require_valid(folder, file):
    validator(KINDS[file.rpartition("/")[0]]).validate(read_document(folder, file).data)


def test_the_reference_is_that_of_the_code():
    assert reference.PAGE.read_text() == reference.page(), "Run: make reference"


@pytest.mark.parametrize(("file", "is_whole", "text"), list(our_yaml()))
def test_the_manuals_yaml_is_valid(lite, file, is_whole, text):
    lite.write(file, text)
    require_valid(lite.folder, file)
    data, name = read_document(lite.folder, file).data, Path(file).stem
    if not (is_whole or "sources" in data or ("key" in data and connectors_in(data))):
        return  # Only the schema can judge a part of a file.
    for source in data.get("sources", []):
        lite.write(f"sources/{source}.yaml", "")
    catalog = Catalog(lite.folder, Variables())
    if file == "ingest.yaml":
        assert catalog.settings
    elif file.startswith("destinations/"):
        assert catalog.destination(name)
    elif file.startswith("models/"):
        assert ModelSettings.model_validate(data)
    elif "sources" in data:
        assert catalog.publication(name)
    else:
        assert [catalog.source(source) for source in catalog.source_names]


def test_the_schema_accepts_the_examples_and_refuses_a_slip():
    for file in ROOT.glob("examples/*/**/*.yaml"):
        folder = ROOT / "examples" / file.relative_to(ROOT).parts[1]
        require_valid(folder, str(file.relative_to(folder)))
    for slip in ({"cursor": {"ordr": "ascending"}}, {"mode": "upsert"}, {"variants": {"eu": {"kye": "id"}}}):
        with pytest.raises(jsonschema.ValidationError):
            validator("source").validate(slip)


@pytest.mark.parametrize("kind", ["source", "model", "publication"])
def test_the_schema_knows_the_forms_of_drift(kind):
    for drift in (False, {"rows": "50%", "sum(amount)": "30%"}, {"ignore": ["balance"]}, {"ignore": "balance"}):
        validator(kind).validate({"verify": {"drift": drift}})
    assert not validator(kind).is_valid({"verify": {"drift": {"row": "50%"}}})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_command_flag_and_link_on_a_page_exists(page):
    text, commands = page.read_text(), typer.main.get_command(app_for()).commands
    for line in re.findall(r"(?:`|^|&& )ingest ([a-z][^`\n#|>]*)", text, re.M):
        name, *words = shlex.split(re.sub(r"[\[\]]", "", line))
        flags = {flag for parameter in commands[name].params for flag in parameter.opts} | {"--help"}
        assert {word for word in words if word.startswith("--")} <= flags, line
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)", text):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.M)
            assert anchor in {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}, anchor


def test_the_navigation_names_every_page():
    named = re.findall(r"\S+\.md$", (ROOT / "mkdocs.yml").read_text(), re.M)
    assert sorted(named) == sorted(str(page.relative_to(ROOT / "docs")) for page in ROOT.glob("docs/**/*.md"))


def test_env_example_lists_the_variables_that_the_code_reads():
    code = "".join(file.read_text() for file in ROOT.glob("ingest_pipelines/**/*.py"))
    read = {
        *re.findall(r"INGEST_[A-Z_]*[A-Z]\b", code),
        *(f"INGEST_SMTP_{n.upper()}" for n in SmtpSettings.model_fields),
    }
    listed = set(re.findall(r"^# (INGEST_\w+)=", (ROOT / ".env.example").read_text(), re.M))
    assert {name for name in listed if not name.startswith("INGEST_CYCLE_DEADLINE_MS_")} == read
