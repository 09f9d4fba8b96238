"""Retention: the policy, legal holds, purges, and the export of one customer."""
