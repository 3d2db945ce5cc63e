select month, count(*) as orders, sum(amount) as total
from payments
group by month
