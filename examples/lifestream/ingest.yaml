defaults:
  mode: append
  schedule: "*/15 * * * *"
  freshness: {warn: 2h, block: 24h}

# To be told of trouble, name a channel by its Apprise URL:
# alerts:
#   channels: {ops: "${OPS_URL}"}
