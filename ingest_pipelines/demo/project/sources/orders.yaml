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
freshness: {warn: 3m, block: 5m, newest_record: 5m}
verify: {required: [sku, amount]}
