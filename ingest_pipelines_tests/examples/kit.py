"""An example as `ingest init` writes it, with every address in it turned to one server on loopback."""

from urllib.parse import urlencode

from ingest_pipelines.operations.project import audits, scaffolds
from ingest_pipelines.operations.sources import enrichments
from ingest_pipelines_tests.upstream import Response


def install(project, api, example, services, **variables):
    """`https://HOST/PATH` becomes `/HOST/PATH` on `api`, and is answered by `services[HOST](call)`."""
    for name in scaffolds.init(project.folder, example).written:
        file = project.folder / name
        file.write_text(file.read_text().replace("https://", f"{api.origin}/"))
    settings = project.folder / "ingest.yaml"
    if "retry:" not in (text := settings.read_text()):
        settings.write_text(text.replace("defaults:\n", "defaults:\n  retry: {attempts: 3, first_wait: 1ms}\n"))
    project.variables |= variables
    api.hook = lambda call: services.get(call.path.split("/")[1], lambda _: Response({}, 404))(call)
    assert audits.audit(project.context).passed
    return project


def refresh(project, *names):
    """What `ingest run` does to these sources, in this process. Gives the outcomes that were not ok."""
    loads = {name: project.sync(name) for name in names}
    catalog = project.context.catalog
    loads |= {one: enrichments.enrich(project.context, one) for name in names for one in catalog.derived_from(name)}
    return {name: (load.outcome, load.message) for name, load in loads.items() if load.outcome != "ok"}


def link(call, path=None, **changes):
    return f"http://{call.headers['host']}{path or call.path}?{urlencode(call.query | changes)}"


def column(project, sql):
    return [next(iter(row.values())) for row in project.query(sql)]
