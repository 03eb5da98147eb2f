"""Files as people save them: word lists, clues and puzzles.

Reading goes from bytes (`opening`) to text (`decoding`) or cells (`workbooks`), and then to rows (`tables`).
Start at `word_lists.read_entries` or `puzzle_files.read_puzzles`, which tell the kinds of file apart.

Each choice follows a rule that the docs state in a sentence. Where no rule decides, the file is refused
with the way out, and whatever is left out is counted in a note.
"""
