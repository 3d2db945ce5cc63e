"""Wording that many messages share."""

import errno


def plural(count: int, singular: str, several: str = "") -> str:
    """Return the words that agree with a count. Give `several` unless adding an "s" is right."""
    return singular if count == 1 else several or f"{singular}s"


def counted(count: int, singular: str, several: str = "") -> str:
    """Return a count with the words that agree with it, such as "1 row" or "1,200 rows"."""
    return f"{count:,} {plural(count, singular, several)}"


def os_problem(error: OSError) -> str:
    """Return what the system refused as a clause, without the error's number or class."""
    if not error.filename:  # A library's own text has the path, and Arrow's goes on to repeat the error's number.
        text = (error.strerror or str(error)).partition(". Detail:")[0].rstrip(".")
        return f"{text}: a part of that path is a file, not a folder" if error.errno == errno.ENOTDIR else text
    if error.errno == errno.EEXIST:  # Making a folder gives this where a file has its name.
        return f"{error.filename} is in the way, and is not a folder"
    if error.errno == errno.ENOTDIR:
        return f"a part of the path {error.filename} is a file, not a folder"
    if error.errno == errno.EISDIR:
        return f"{error.filename2 or error.filename} is a folder, not a file"
    return f"{error.filename}: {error.strerror}"
