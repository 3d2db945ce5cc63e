description: The shop's export of orders.
file: {path: orders.csv}
key: id
columns: {id: integer, placed: date, amount: decimal}
freshness: {warn: 1h, block: 2h}
verify: {required: [customer]}
indexes: [placed]
