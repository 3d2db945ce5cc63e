key: id
verify:
  required: [month]
  assertions:
    matches_the_bank: select id, amount, received from payments where amount <> received
    every_receipt_has_an_order:
      sql: |
        select entry, amount from bank
        where amount > 0 and not exists (select 1 from payments where payments.id = bank.order_id)
      severity: warn
