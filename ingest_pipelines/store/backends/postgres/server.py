"""Opening sessions on the PostgreSQL server that `INGEST_STORE_URL` names."""

import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.json import set_json_loads

from ingest_pipelines.domain import exact_json
from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import DefinitionError, StoreError
from ingest_pipelines.store.backends.connection import MOST_PATIENCE

# Keep-alives free the locks of a machine that vanished within a minute, where the default takes two hours.
_SESSION = f"""
set time zone 'UTC'; set jit = off; set lock_timeout = '{MOST_PATIENCE}s';
set client_encoding = 'UTF8'; set bytea_output = hex;
set standard_conforming_strings = on; set datestyle = iso; set extra_float_digits = 1;
set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3
"""
CLIENT = {"connect_timeout": 10, "keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}
POOLED = (
    "The store {} is behind a pooler in transaction mode, such as PgBouncer, where a lock does not stay with its "
    "session. Nothing was changed. Point INGEST_STORE_URL at the server itself, or at a pool with pool_mode = session."
)


class Server:
    def __init__(self, url: str) -> None:
        try:
            self.parameters: dict[str, Any] = CLIENT | conninfo_to_dict(re.sub(r"^(\w+)\+\w+:", r"\1:", url))
        except psycopg.Error:  # its message would quote the password
            raise DefinitionError(
                "INGEST_STORE_URL is not a valid URL. Write postgresql://USER:PASSWORD@HOST/DATABASE, "
                "with signs in the password percent-encoded.",
                code="environment",
            ) from None
        host = str(self.parameters.get("host", "")).rpartition("@")[2]
        self.shown_as = f"postgresql://{host}/{self.parameters.get('dbname', '')}"

    def connect(self, *, is_first: bool = False) -> psycopg.Connection[Any]:
        try:
            # The query is not prepared, because a plan for a small table would be kept after it has grown.
            driver = psycopg.connect(autocommit=True, prepare_threshold=None, **self.parameters)
            if is_first and self._is_pooled(driver):  # asked first, as the settings would stay for other clients
                driver.close()
                raise DefinitionError(POOLED.format(self.shown_as))
            driver.execute(_SESSION)
        except psycopg.Error as error:
            cause = first_line(error)
            for secret in (self.parameters.get("password"), str(self.parameters.get("host", "")).rpartition("@")[0]):
                cause = cause.replace(secret, "***") if secret else cause
            raise StoreError(f"The store {self.shown_as} cannot be reached: {cause}. Check INGEST_STORE_URL.") from None
        set_json_loads(exact_json.decode, driver)
        return driver

    def _is_pooled(self, driver: psycopg.Connection[Any]) -> bool:
        """Whether statements may reach another session of the server than the one before them did."""
        if (first := _backend(driver)) == driver.info.backend_pid:  # a proxy makes up a number of its own
            return False
        with psycopg.connect(autocommit=True, prepare_threshold=None, **self.parameters) as other, other.transaction():
            return _backend(other) == first or _backend(driver) != first


def _backend(driver: psycopg.Connection[Any]) -> int:
    ((pid,),) = driver.execute("select pg_backend_pid()")
    return int(pid)
