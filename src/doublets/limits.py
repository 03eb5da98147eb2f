"""The sizes past which input is refused."""

MAX_LETTERS = 64
MAX_LIST_BYTES = 256 * 2**20
MAX_LIST_WORDS = 20_000_000
MAX_REQUEST_BYTES = 8 * 2**20

# The default for searches that may never finish, and the most that the server allows.
SEARCH_SECONDS = 10.0
