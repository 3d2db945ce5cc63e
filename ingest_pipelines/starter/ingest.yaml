# Settings for every source that is silent on them:
# defaults:
#   schedule: "@hourly"

# To be told of trouble, name a channel by its Apprise URL:
# alerts:
#   channels: {ops: "${OPS_URL}"}
