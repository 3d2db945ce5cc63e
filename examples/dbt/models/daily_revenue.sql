select orders.placed, sum(orders.amount) as revenue, freshness.state, freshness.data_as_of
from {{ source('verified', 'orders') }} as orders
join {{ source('verified', '_freshness') }} as freshness on freshness.name = 'orders'
group by orders.placed, freshness.state, freshness.data_as_of
