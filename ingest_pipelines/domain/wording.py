"""Wording that many messages share."""

import errno
import os.path
from pathlib import Path


def plural(count: int, singular: str, several: str = "") -> str:
    """Return the words that agree with a count. Give `several` unless adding an "s" is right."""
    return singular if count == 1 else several or f"{singular}s"


def counted(count: int, singular: str, several: str = "") -> str:
    """Return a count with the words that agree with it, such as "1 row" or "1,200 rows"."""
    return f"{count:,} {plural(count, singular, several)}"


def first_line(message: object) -> str:
    """Return the first line of a text or an error, for quoting it in a message of ours."""
    return str(message).strip().partition("\n")[0]


def os_problem(error: OSError) -> str:
    """Return what the system refused as a clause, without the error's number or class."""
    if not error.filename:  # A library's own text has the path, and Arrow's goes on to repeat the error's number.
        text = (error.strerror or str(error)).partition(". Detail:")[0].rstrip(".")
        return f"{text}: a part of that path is a file, not a folder" if error.errno == errno.ENOTDIR else text
    path = Path(str(error.filename))
    if error.errno in (errno.EEXIST, errno.ENOTDIR) and (files := list(filter(os.path.isfile, (path, *path.parents)))):
        return f"{files[0]} is a file, not a folder"
    if error.errno == errno.ENOENT and not os.path.lexists(path.parent):
        return f"the folder {path.parent} does not exist"
    if error.errno == errno.EISDIR:
        return f"{error.filename2 or error.filename} is a folder, not a file"
    return f"{error.filename}: {error.strerror}"
