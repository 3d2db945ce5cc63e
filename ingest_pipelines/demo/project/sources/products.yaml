description: A generated price list. It has no cursor, so every sweep reads all of it.
rest:
  url: ${DEMO_API}/products
  records: data
key: sku
columns: {price: decimal}
schedule: "@hourly"
