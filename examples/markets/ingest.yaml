defaults:
  schedule: "* * * * *"
  freshness: {warn: 3m, block: 10m}
  retry: {attempts: 2, first_wait: 1s}   # the next minute tries again anyway
  keep: {revisions: 1d, runs: 7d}

# To be told of trouble, name a channel by its Apprise URL:
# alerts:
#   channels: {ops: "${OPS_URL}"}
