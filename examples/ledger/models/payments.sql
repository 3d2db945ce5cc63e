-- Each paid order, with the amount that the bank received for it. An order can be paid in parts.
select
    orders.id,
    substr(cast(orders.paid_on as text), 1, 7) as month,
    orders.amount,
    coalesce(sum(bank.amount), 0) as received
from orders left join bank on bank.order_id = orders.id
where orders.status = 'paid'
group by orders.id, orders.paid_on, orders.amount
