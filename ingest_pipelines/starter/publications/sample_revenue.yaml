title: Revenue by product
description: From generated sample data.
sources: [sample_sales]
sql: select product, orders, revenue from sample_sales order by product
summary: select cast(sum(orders) as integer) as orders, sum(revenue) as revenue from sample_sales
chart: {type: bar, x: product, y: revenue}
