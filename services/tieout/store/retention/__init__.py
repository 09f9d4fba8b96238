"""Legal holds and purges. A purge is worked out in temporary tables, on a session of its own."""
