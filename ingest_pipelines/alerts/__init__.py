"""Alerts: rules turn the store's state into incidents, and an outbox carries their changes to the channels."""
