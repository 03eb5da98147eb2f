"""Cut the fonts of sheets and books down from Andika, Charis SIL and DejaVu Sans.

    apt-get install fonts-sil-andika fonts-sil-charis fonts-dejavu-core && pip install fonttools
    python scripts/build_fonts.py [FOLDER...]

Their licences ask that a changed font be renamed.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TARGET = Path(__file__).resolve().parents[1] / "src/doublets/worksheet/data/fonts"

# Andika is drawn for new readers, and Charis for books on plain paper. Neither has Greek.
LATIN_AND_CYRILLIC = "20-17F,181,186,189-18A,18E-192,194,196-199,19D,1A0-1A1,1AF-1B4,1B7,1CD-1DD,1E4-1EF,"
LATIN_AND_CYRILLIC += "218-21F,253-254,256-257,259,25B,263,268-269,272,28B,292,2BB-2BC,300-30C,323,327-328,"
LATIN_AND_CYRILLIC += "400-45F,490-4F9,1E00-1EFF,2010-2026,2039-203A,20AC,2116,2122"
GREEK_AND_SIGNS = "20-7E,AB,B7,BB,370-3CE,1F00-1FFF,2010-2026,2190-2194,2212,2260,2605-2606,2665,2713"
FONTS = {
    "Andika-Regular.ttf": ("DoubletsPrimer-Regular", LATIN_AND_CYRILLIC),
    "Andika-Bold.ttf": ("DoubletsPrimer-Bold", LATIN_AND_CYRILLIC),
    "CharisSIL-Regular.ttf": ("DoubletsBook-Regular", LATIN_AND_CYRILLIC),
    "CharisSIL-Bold.ttf": ("DoubletsBook-Bold", LATIN_AND_CYRILLIC),
    "DejaVuSans.ttf": ("DoubletsGreek-Regular", GREEK_AND_SIGNS),
    "DejaVuSans-Bold.ttf": ("DoubletsGreek-Bold", GREEK_AND_SIGNS),
}
COPYRIGHT, LICENCE, LICENCE_URL = 0, 13, 14


def cut(source: Path, name: str, characters: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(
        hinting=False, layout_features=["ccmp", "mark", "mkmk"], name_IDs=[COPYRIGHT, LICENCE, LICENCE_URL]
    )
    options.notdef_outline = True  # a letter that no font has must not pass for a blank to fill in
    options.drop_tables += ["MATH", "FFTM", "Silt"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(characters))
    cutter.subset(font)
    family, style = name.split("-")
    for number, text in {1: family, 2: style, 3: name, 4: name, 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save(TARGET / f"{name}.ttf")


if __name__ == "__main__":
    folders = [*map(Path, sys.argv[1:]), Path("/usr/share/fonts")]
    for file, (name, characters) in FONTS.items():
        found = [path for folder in folders for path in folder.rglob(file)]
        if not found:
            sys.exit(f"{file} was not found: give the folder that holds it")
        cut(found[0], name, characters)
