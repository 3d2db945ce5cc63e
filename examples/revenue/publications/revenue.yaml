# No variables.
title: Monthly recurring revenue
description: Active and past-due subscriptions, without trials, tax and metered prices. Currencies are not converted.
sources: [stripe]
python: mrr:by_currency
expect: {columns: [currency, mrr, subscribers, subscriptions], summary: [subscribers]}
# Five minutes after each load.
schedule: {cron: "5 8,13,18 * * 1-5", timezone: America/New_York}
