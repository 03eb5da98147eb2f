"""From bytes to text, whatever saved them."""

import codecs
import re

from doublets.errors import InputError
from doublets.messages import Message, Option

# UTF-32's first, since one of them begins as UTF-16's does.
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROLS = re.compile("[\1-\b\x0e-\x19\x1c-\x1f]")
_DECLARED = re.compile(rb"<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*[\"']?([\w-]+)", re.IGNORECASE)
_HEAD = 8192


def decode(
    data: bytes, name: str, encoding: str | None = None, language: str | None = None
) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    if encoding is not None:
        check_encoding(encoding)
    marked = next((found for bom, found in _BOMS.items() if data.startswith(bom)), None)
    notes: list[str] = []
    if marked and encoding and not codecs.lookup(encoding).name.startswith(marked):
        notes.append(f"{name} marks itself as {marked}, so it was not read as {encoding}")
    if known := marked or encoding or _wide_encoding(data[:_HEAD]):
        try:
            text = data.decode(known)
        except UnicodeError as error:
            if marked != "utf-8":
                raise _undecodable(data, name, known, error, chosen=bool(encoding and not marked)) from error
            text, notes = _decode_mixed(data, name)
    else:
        _refuse_binary(data[:_HEAD].decode("latin-1"), name)
        try:
            text = data.decode("utf-8")
        except UnicodeError:
            text, notes = _decode_legacy(data, name, language)
    _refuse_binary(text[:_HEAD], name)
    return text, notes


def check_encoding(encoding: str) -> None:
    if not _is_encoding(encoding):
        raise InputError(
            Message(
                f"{encoding!r} is no known encoding",
                ("give ", Option("encoding"), " a name such as utf-8, utf-16, latin-1 or cp1251"),
            )
        )


def _is_encoding(encoding: str) -> bool:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        return False
    return codecs.lookup(encoding).name not in ("idna", "punycode")


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark: the zero bytes of its line ends and spaces fall in step."""
    if b"\0" not in head:
        return None
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(head)
        except UnicodeError:
            continue
        plain = len(re.findall("[\t\n\r -~]", text))
        in_step = plain * 20 > len(text) and plain * 2 > head.count(0) / (3 if "32" in encoding else 1)
        # In eight-bit text, the line ends would be swallowed into other characters.
        keeps_lines = b"\n" not in head or text.count("\n") * 2 > head.count(b"\n")
        if in_step and (keeps_lines or plain * 4 > len(text) > 8):
            return encoding
    return None


def _refuse_binary(head: str, name: str) -> None:
    if len(_CONTROLS.findall(head)) * 50 > len(head) or head.count("\0") * 5 > len(head) * 4:
        raise InputError(
            f"{name} is a binary file, not text: save it as plain text, CSV, JSON, HTML or .xlsx, "
            "or give its --encoding"
        )


def _decode_legacy(data: bytes, name: str, language: str | None) -> tuple[str, list[str]]:
    from doublets.files.guessing import guess_encoding, telling_lines

    sample = telling_lines(data)
    as_utf8 = sample.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    # Legacy text is seldom valid UTF-8 by chance, and hardly ever for a whole line.
    whole = sum("\ufffd" not in line for line in as_utf8.split("\n"))
    if len(re.findall("[^\0-\x7f]", as_utf8)) >= 2 * broken and whole * 2 >= as_utf8.count("\n"):
        return _decode_mixed(data, name)
    declared = _DECLARED.search(data[:_HEAD])
    if declared and _is_encoding(encoding := declared[1].decode()) and not encoding.lower().startswith("utf"):
        # Browsers read these two as Windows-1252, and pages rely on it.
        western = codecs.lookup(encoding).name in ("iso8859-1", "ascii")
        return data.decode("cp1252" if western else encoding, "replace"), []
    guess = guess_encoding(sample, language)
    if guess is None:
        raise InputError(f"{name} is not UTF-8, and its encoding is unclear: name it with --encoding")
    shown = "Windows-1252 (Latin-1)" if guess == "cp1252" else guess
    example = re.search(r"\w*[^\W\0-\x7f]\w*", sample.decode(guess, "replace"))
    giving = f", which gives {example[0][:30]!r}" if example else ""
    note = f"{name} is not UTF-8, so it was read as {shown}{giving}; if that is wrong, use --encoding"
    return data.decode(guess, "replace"), [note]


def _decode_mixed(data: bytes, name: str) -> tuple[str, list[str]]:
    """UTF-8 with stray bytes, as when two lists are pasted together."""
    text = re.sub(
        "[\udc80-\udcff]+",
        lambda stray: stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"),
        data.decode("utf-8", "surrogateescape"),
    )
    return text, [f"{name} is only partly UTF-8, so the rest was read as Windows-1252; or use --encoding"]


def _undecodable(data: bytes, name: str, encoding: str, error: UnicodeError, chosen: bool) -> InputError:
    line = data[: getattr(error, "start", 0)].count(b"\n") + 1
    way_out = "give another --encoding, or none" if chosen else "it is cut short or damaged, so save it again"
    return InputError(f"{name} is not valid {encoding} at line {line:,}: {way_out}")
