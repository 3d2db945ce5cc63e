# The digest's mail server is named by INGEST_SMTP_HOST and the other INGEST_SMTP_ variables in .env.
defaults:
  deadline: 10m   # a full replace of the dataset has every row read again

# To be told of trouble, name a channel by its Apprise URL:
# alerts:
#   channels: {ops: "${OPS_URL}"}
