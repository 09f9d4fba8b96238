"""Evidence from outside the ledger: attached files, and requests for information."""
