title: What open tickets are about
sources: [tickets, tickets_graph]
sql: |
  select entity.name, entity.type, count(*) as tickets
  from tickets
  join tickets_graph__edges as link on link._parent_id = tickets.id
  join tickets_graph__nodes as entity on entity.entity_id = link.entity_id
  where tickets.status = 'open'
  group by entity.name, entity.type
  order by count(*) desc, entity.name
summary: select count(*) as open_tickets from tickets where status = 'open'
expect: {columns: [name, type, tickets]}
chart: {type: bar, x: name, y: tickets}
