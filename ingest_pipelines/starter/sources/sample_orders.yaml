description: Generated sample data. These orders never took place.
file: {path: data/sample_orders.csv}
key: id
columns: {id: integer, placed: date, amount: decimal}
verify: {required: [product, amount]}
