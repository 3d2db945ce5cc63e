# Each network has a publication of its own, so that trouble on one never holds the other.
title: Stellar markets, testnet
description: The pools of each venue in its latest snapshot, and the XLM/USDC trades stored so far.
sources: [sdex_trades_testnet, amm_pools_testnet, soroswap_pools_testnet, aquarius_pools_testnet]
sql: |
  with pools as (
    select 'AMM' as venue, snapshot_at from amm_pools_testnet
    union all select 'Soroswap', snapshot_at from soroswap_pools_testnet
    union all select 'Aquarius', snapshot_at from aquarius_pools_testnet
  ), snapshots as (
    select venue, snapshot_at, count(*) as pools,
           row_number() over (partition by venue order by snapshot_at desc) as recency
    from pools
    group by venue, snapshot_at
  )
  select venue, pools, snapshot_at from snapshots where recency = 1 order by venue
summary: |
  select count(*) as trades, decimal_sum(base_amount) as xlm, decimal_sum(counter_amount) as usdc
  from sdex_trades_testnet
expect: {columns: [venue, pools, snapshot_at], summary: [trades, xlm, usdc]}
keep: 1d
