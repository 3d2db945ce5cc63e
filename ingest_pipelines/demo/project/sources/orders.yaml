description: Generated orders. One is placed every 30 seconds, and is later shipped and delivered.
rest:
  url: ${DEMO_API}/orders
  params: {since: "{since}"}
  records: data
  pages: {next_url: next}
key: id
cursor: {time: updated_at, order: ascending, start: "${DEMO_START}"}
columns: {amount: decimal}
schedule: "* * * * *"
# These limits are far tighter than a real source's, so that a fault shows within about a minute.
deadline: 10s
retry: {attempts: 2, first_wait: 1s}
freshness: {warn: 3m, block: 5m, newest_record: 75s}
verify:
  required: [sku, amount]
  dates: {updated_at: {max: +1d}}
