"""How much the referee accepts. Each limit is far above what a real table needs."""

NAME_LENGTH = 60
POINTS = 100_000
ROUNDS = 1_000
ENTRIES = 50_000
RECORD_BYTES = 2_000_000

# The rules allow any number of these, but each costs more to judge than the one before it.
PENALTIES = 1_000
SCORES_A_ROUND = 1_000
RECOUNTS_A_ROUND = 50  # hands shown, and likewise results booked

# For each network address.
TABLES_AN_HOUR = 200
WRONG_CODES_IN_TEN_MINUTES = 20

# For each server process.
REQUEST_BYTES = 3 * RECORD_BYTES + 100_000  # a pasted record can triple when it is encoded
UPLOADING_BYTES = 50_000_000  # all large request bodies together
REQUEST_SECONDS = 10  # for a request's headers, and again for its body
SLOWEST_BYTES_A_SECOND = 20_000  # a body that arrives this fast is given longer
STALLED_SECONDS = 30  # for a client that has stopped reading
STREAMS = 5_000
STREAMS_AN_ADDRESS = 1_000
STREAMS_A_TABLE = 200
STREAMS_A_PHONE = 8
