# SOROSWAP_API_KEY: a key for Soroswap's API
description: Soroswap's pools. Reserves are in each token's smallest unit.
rest:
  url: https://api.soroswap.finance/pools
  auth: {bearer: "${SOROSWAP_API_KEY}"}
  params: {protocol: soroswap}
key: address
mode: snapshot
columns: {reserveA: decimal, reserveB: decimal}   # 128 bits, too wide for an integer column
variants:
  mainnet:
    deadline: 20s
    rest: {params: {network: mainnet}}
  testnet:
    deadline: 10s
    rest: {params: {network: testnet}}
