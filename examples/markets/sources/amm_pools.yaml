# Horizon lists pools as they are now, by id, so each snapshot starts from the top.
# Reading every pool each minute would spend its 3,600 requests an hour: these are the ones of one market.
description: Stellar's built-in XLM/USDC liquidity pools.
rest:
  params: {limit: 200}
  records: _embedded.records
  pages: {last_record: paging_token, param: cursor}
key: id
mode: snapshot
columns: {total_shares: decimal, reserves.amount: decimal}
shape: {drop: [_links], children: [reserves]}
variants:
  mainnet:
    deadline: 30s
    rest:
      url: https://horizon.stellar.org/liquidity_pools
      params: {reserves: "native,USDC:GA5ZSEJYB37JRC5AVCIA5MOP4RHTM335X2KGX3IHOJAPP5RE34K4KZVN"}
  testnet:
    deadline: 15s
    rest:
      url: https://horizon-testnet.stellar.org/liquidity_pools
      params: {reserves: "native,USDC:GBBD47IF6LWK7P7MDEVSCWR7DPUWV3NY3DTQEVFL4NAT4AQH3ZLLFLA5"}
