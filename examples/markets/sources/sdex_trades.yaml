description: XLM/USDC trades on Stellar's order book.
python:
  function: horizon:trades
key: id
mode: append
cursor: {token: paging_token, order: ascending}
columns:
  ledger_close_time: timestamp
  base_amount: decimal
  counter_amount: decimal
  price.n: integer
  price.d: integer
shape: {drop: [_links]}
variants:
  mainnet:
    deadline: 45s
    python:
      arguments:
        horizon: https://horizon.stellar.org
        usdc_issuer: GA5ZSEJYB37JRC5AVCIA5MOP4RHTM335X2KGX3IHOJAPP5RE34K4KZVN
  testnet:
    deadline: 20s
    verify: {min_rows: 0}
    python:
      arguments:
        horizon: https://horizon-testnet.stellar.org
        usdc_issuer: GBBD47IF6LWK7P7MDEVSCWR7DPUWV3NY3DTQEVFL4NAT4AQH3ZLLFLA5
