title: Revenue by product
description: From generated sample data.
sources: [orders, products]
sql: |
  select products.name as product, count(*) as orders, decimal_sum(orders.amount) as revenue
  from orders join products using (sku)
  group by products.name
  order by products.name
expect: {columns: [product, orders, revenue]}
schedule: "* * * * *"
