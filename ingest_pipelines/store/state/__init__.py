"""The bookkeeping: one repository for each kind."""
