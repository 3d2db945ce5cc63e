description: Generated bank statements, in one file a month.
file: {path: data/bank/*.csv}
key: entry
columns: {booked_on: date, order_id: integer, amount: decimal}
verify: {required: [booked_on, amount]}
