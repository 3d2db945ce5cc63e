title: Revenue by product
description: From generated sample data.
sources: [sample_orders]
sql: |
  select product, count(*) as orders, decimal_sum(amount) as revenue
  from sample_orders
  group by product
  order by product
summary: select count(*) as orders, decimal_sum(amount) as revenue from sample_orders
chart: {type: bar, x: product, y: revenue}
