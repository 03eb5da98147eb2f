"""Hunspell dictionaries: a .dic of stems, and an .aff of the rules that inflect them.

Start with `source.py`, which offers a dictionary to a `Lexicon`. A dictionary's way from there is:

    locate        find the two files
    decoding      tell their encoding
    parse         read the rules and the stems
    expand        make the words of the sizes wanted, within the limits on memory; to do that,
    affixation    puts prefixes and suffixes on stems, and
    orthography   turns each stored form into the word as people write it

`upload.py` does the same at once, for a dictionary that was sent to the page as bytes.
"""
