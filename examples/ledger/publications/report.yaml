title: Revenue by month
description: From generated sample data. Every order is matched with the bank's statement.
sources: [revenue]
sql: select month, orders, total from revenue order by month
chart: {type: bar, x: month, y: total}
