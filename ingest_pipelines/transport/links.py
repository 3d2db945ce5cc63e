"""The Link header (RFC 8288). httpx's parser loses links whose URL holds `;` or that have several relations."""

import re

_LINK = re.compile(r'<([^>]*)>((?:"(?:[^"\\]|\\.)*"|[^,"<])*)')
_PARAMETER = re.compile(r';\s*([^\s=;]+)\s*(?:=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*)))?')


def find_link(header: str, relation: str) -> str | None:
    """Return the target of the first link with this relation. Raises `ValueError` if the header is malformed."""
    if _LINK.sub("", header).strip(", \t"):
        raise ValueError("not a list of links")
    for target, parameters in _LINK.findall(header):
        relations = (quoted or bare for name, quoted, bare in _PARAMETER.findall(parameters) if name.lower() == "rel")
        if relation.lower() in next(relations, "").lower().replace("'", "").split():
            return str(target)
    return None
