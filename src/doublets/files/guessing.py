"""Guessing a legacy encoding from the letters that it would give.

General detectors are trained on prose and misread short word lists, so they come last.
"""

import re
from collections import Counter

_WESTERN = {
    "de": "äöüßé",
    "sv": "åäöéü",
    "da": "æøåéèêóòô",
    "fr": "àâæçéèêëîïôœùûü",
    "es": "áéíóúñü",
    "pt": "áâãàçéêíóôõúü",
    "it": "àèéìòù",
    "ca": "àçèéíïòóúü",
    "nl": "áéèêëíïóöü",
    "is": "áðéíóúýþæöø",
    "et": "äöõüšž",
}
_CENTRAL = {
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "hu": "áéíóöőúüű",
    "hr": "čćđšž",
    "ro": "ăâîşţ",
}
_BALTIC = {"lt": "ąčęėįšųūž", "lv": "āčēģīķļņšūž"}

# The letters beyond ASCII of the languages that each encoding served. Earlier ones win ties.
_LATIN = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "iso8859-2": _CENTRAL,
    "cp1254": {"tr": "çğıİöşüâîû"},
    "cp1257": _BALTIC,
    "iso8859-15": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
}
# Any bytes give letters of these scripts, so only their commonest letters tell them apart.
_CYRILLIC = {"ru": "оеаинтсрвлк"}
_GREEK = {"el": "αάοόιίεέτσςνηρκ"}
_OTHER = {
    "cp1251": _CYRILLIC,
    "koi8-u": _CYRILLIC,
    "cp866": _CYRILLIC,
    "iso8859-5": _CYRILLIC,
    "cp1253": _GREEK,
    "iso8859-7": _GREEK,
    "cp1255": {"he": "יוהלמרתבאשנם"},
    "cp1256": {"ar": "اليمونرتبةعد"},
}
_PUNCTUATION = "‘’“”„–—…•«»\xa0°£€©®§·"
_SAMPLE_LINES = 2000


def telling_lines(data: bytes) -> bytes:
    """Lines that are not ASCII, from all through the file, since a sorted list starts with one letter."""
    lines: list[bytes] = []
    beyond_ascii = re.compile(rb"[\x80-\xff]")
    position, stride = 0, len(data) // _SAMPLE_LINES
    while found := beyond_ascii.search(data, position):
        before = re.split(rb"[\r\n]", data[max(position, found.start() - 40) : found.start()])[-1]
        after = re.split(rb"[\r\n]", data[found.start() : found.start() + 400])[0]
        lines.append(before + after)
        gap = re.compile(rb"[\r\n ,]").search(data, found.start() + max(len(after), stride))
        position = gap.end() if gap else len(data)
    return b"\n".join(lines)


def guess_encoding(sample: bytes, language: str | None) -> str | None:
    language = (language or "")[:2].lower()
    high = len(re.findall(rb"[\x80-\xff]", sample))
    # Polish has runs of accented letters too, but in words that also hold plain ones.
    in_runs = sum(map(len, re.findall(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{3,}+(?![A-Za-z])", sample)))
    if in_runs * 2 > high:
        fit, best = _best(sample, _OTHER, language)
        return best if fit >= 0.6 else _detect(sample) or best
    fit, best = _best(sample, _LATIN, language)
    western = _letters(sample, "cp1252")
    # A list of loan words fits no one language, and that is no reason to doubt it.
    if fit < 0.95 and all(letter.isalpha() for letter in western):
        return "cp1252"
    return best if fit >= 0.8 else _detect(sample)


def _best(sample: bytes, encodings: dict[str, dict[str, str]], language: str) -> tuple[float, str]:
    fits: dict[str, float] = {}
    for encoding, alphabets in encodings.items():
        letters = _letters(sample, encoding)
        total = letters.total()
        if not total:
            fits[encoding] = float(encoding == "cp1252")
            continue
        fit = max(
            sum(letters[letter] for letter in {*alphabet, *alphabet.upper()}) / total
            + 0.2 * (code == language)
            for code, alphabet in alphabets.items()
        )
        # A capital inside a lower-case word, or a final form inside any, is a sign of the wrong table.
        text = sample.decode(encoding, "replace")
        odd = sum(a.islower() and b.isupper() for a, b in re.findall(r"(?=(\w)([^\0-\x7f]))", text))
        odd += len(re.findall(r"[ךםןףץς](?=\w)", text))
        fits[encoding] = fit - odd / total + 0.02 * (encoding == "cp1252")
    best = max(fits, key=fits.__getitem__)
    return fits[best], best


def _letters(sample: bytes, encoding: str) -> Counter[str]:
    """What stands for the letters beyond ASCII. Punctuation counts only where it breaks a word."""
    text = sample.decode(encoding, "replace")
    text = re.sub(f"[’–—\xa0]|(?<!\\w)[{_PUNCTUATION}]|[{_PUNCTUATION}](?!\\w)", " ", text)
    return Counter(re.findall("[^\0-\x7f]", text))


def _detect(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_exclusion=["utf_16", "utf_16_be", "utf_16_le", "utf_32"]).best()
    return best.encoding.replace("_", "-") if best else None
