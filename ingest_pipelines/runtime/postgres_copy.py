"""Reading `COPY ... TO STDOUT`. psycopg's own loop takes ten times as long over each row."""

import selectors
from collections.abc import Iterator
from typing import Any

import psycopg
from psycopg.pq import ExecStatus


def copied_lines(copy: psycopg.Copy) -> Iterator[Any]:
    """Yield a buffer for each row. If the statement fails midway, raise its error after the last row."""
    connection = copy.connection.pgconn
    with selectors.DefaultSelector() as selector:
        selector.register(connection.socket, selectors.EVENT_READ)
        is_drained = False
        while True:
            size, line = connection.get_copy_data(1)
            if size < 0:
                break
            if size:
                yield line
            else:
                if is_drained:
                    selector.select(0.1)  # another thread may have closed it
                connection.consume_input()
            is_drained = not size
    for result in list(iter(connection.get_result, None)):
        if result.status != ExecStatus.COMMAND_OK:
            raise psycopg.errors.error_from_result(result, copy.connection.info.encoding)
