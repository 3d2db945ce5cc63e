-- To see how this table last changed, and which orders caused that: ingest diff sales
select sku, products.name as product, count(*) as orders, sum(orders.amount) as revenue
from orders join products using (sku)
group by sku, products.name
