title: Revenue by product
description: From generated sample data.
sources: [sales, orders]
sql: select product, orders, revenue from sales order by revenue desc
summary: select decimal_sum(amount) as total_revenue, count(*) as orders from orders
chart: {x: product, y: revenue}
units: {revenue: USD, total_revenue: USD}
expect: {columns: [product, orders, revenue]}
schedule: "* * * * *"
public: true
