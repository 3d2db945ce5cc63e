-- A small shop's database, for the guide "Copy a database to a warehouse".
create table customers (id integer primary key, name text not null, password_hash text);
create table orders (id integer primary key, customer_id integer references customers, status text, amount numeric(10, 2));

insert into customers values (1, 'Corner Cafe', 'not-a-real-hash'), (2, 'Harbour Hotel', 'not-a-real-hash');
insert into orders values (1, 1, 'paid', 29.00), (2, 1, 'open', 45.50), (3, 2, 'open', 62.00);
