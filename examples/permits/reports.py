"""The morning report. It is Python because SQLite and PostgreSQL share no way to say "yesterday in New York"."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pandas as pd

NEW_YORK = ZoneInfo("America/New_York")
KEY = ["job_number", "filing_number"]
HEADINGS = {
    "permit_number": "permit",
    "work_type_name": "work",
    "address": "address",
    "location_borough_name": "borough",
    "bbl": "bbl",
}


def issued_yesterday(permits, permits_lot):
    yesterday = datetime.now(NEW_YORK).date() - timedelta(days=1)
    issued = permits[pd.to_datetime(permits.permit_issued_date).dt.date == yesterday]
    report = (
        issued.assign(address=issued.location_house_no + " " + issued.location_street_name)
        .merge(permits_lot[[*KEY, "bbl"]], on=KEY, how="left", suffixes=("_as_filed", ""))
        .rename(columns=HEADINGS)
        .sort_values(["borough", "permit"], ignore_index=True)
    )
    return report[list(HEADINGS.values())], {
        "permits": len(report),
        "without_a_lot": report.bbl.isna().sum(),
        "newest_filing": permits.filing_date.max().date(),
    }
