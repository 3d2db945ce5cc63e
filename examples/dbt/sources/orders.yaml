# ORDERS_FILE: where the export is
description: The shop's export of orders.
file: {path: "${ORDERS_FILE}"}
key: id
columns: {id: integer, placed: date, amount: decimal}
freshness: {warn: 1h, block: 2h}
verify: {required: [customer]}
indexes: [placed]
