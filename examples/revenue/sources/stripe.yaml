# STRIPE_PRICE_IDS       this product's prices, with commas between them
# STRIPE_WEBHOOK_SECRET  the signing secret of the endpoint /webhooks/stripe
# STRIPE_API_KEY         a restricted key that can read events, subscriptions and invoices
description: This product's subscription and invoice events, from a Stripe account that it shares.
stripe:
  price_ids: ${STRIPE_PRICE_IDS}
  webhook_secret: ${STRIPE_WEBHOOK_SECRET}
  api_key: ${STRIPE_API_KEY}
  test_mode: false  # true for a sandbox
schedule: {cron: "0 8,13,18 * * 1-5", timezone: America/New_York}
