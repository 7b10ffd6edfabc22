"""How much the referee accepts. Each limit is far above what a real table needs."""

NAME_LENGTH = 60
POINTS = 100_000
ROUNDS = 1_000
ENTRIES = 50_000
RECORD_BYTES = 2_000_000

# For each network address.
TABLES_AN_HOUR = 200
WRONG_CODES_IN_TEN_MINUTES = 20
