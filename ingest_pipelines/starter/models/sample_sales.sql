-- A model is a table that is built from other tables. Edit this query, then see the effect with: ingest plan
select product, count(*) as orders, sum(amount) as revenue
from sample_orders
group by product
