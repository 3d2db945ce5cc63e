# PERMITS_READERS: who gets the digest, with commas between the addresses
title: Limited alteration permits
description: Those issued yesterday, with the tax lot (BBL) of each address that could be confirmed.
sources: [permits, permits_lot]
python: reports:issued_yesterday
expect: {columns: [permit, work, address, borough, bbl]}
schedule: {cron: "0 7 * * *", timezone: America/New_York}
digest:
  recipients: ["${PERMITS_READERS}"]   # a day with no permits is mailed too, so silence always means trouble
