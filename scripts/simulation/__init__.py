"""Stand-ins for a table, a room and a browser, which tests and benchmarks share."""
