description: Generated orders, as an application exports them. To read its database instead, use the sql connector.
file: {path: data/orders.csv}
mode: replace
key: id
columns: {id: integer, paid_on: date, amount: decimal}
verify: {required: [status, amount]}
