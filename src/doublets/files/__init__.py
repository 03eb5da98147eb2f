"""Files as people save them: opening, decoding, tables, and safe writing."""
