"""The `stripe` source: events go into an inbox, and those that are one product's own go on into its table."""
