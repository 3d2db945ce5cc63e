description: Aquarius's pools, with every field that its API gives.
rest:
  records: results
  pages: {next_url: next, total: count}
key: address
mode: snapshot
variants:
  mainnet:
    deadline: 50s
    rest: {url: https://amm-api.aqua.network/api/external/v1/pools/}
  testnet:
    deadline: 25s
    rest: {url: https://amm-api-testnet.aqua.network/api/external/v1/pools/}
