"""Posts the outbox's events to the operator's receiver."""
