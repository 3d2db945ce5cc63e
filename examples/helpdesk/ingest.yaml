defaults:
  freshness: {warn: 1h, block: 6h}

# To be told of trouble, name a channel by its Apprise URL:
# alerts:
#   channels: {ops: "${OPS_URL}"}
