"""Files as people save them: word lists, clues and puzzles.

Reading goes from bytes (`opening`) to text (`decoding`) or cells (`workbooks`), then to a text's lists and
tables (`markdown`), and then to rows (`tables`). Every reader knows a title by `titles` and a header by
`headers`. Start at `word_lists.read_entries` or `puzzle_files.read_puzzles`.

Each rule is a sentence of docs/word-lists.md or docs/commands.md, and one function here. Where no rule
decides, the file is refused with the way out, and whatever is left out is counted in a note.
"""
