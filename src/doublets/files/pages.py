"""A saved web page as Markdown, so that one rule finds the list in both."""

import re
from html.parser import HTMLParser

from doublets.files.opening import Document
from doublets.files.text import clean, first_few, first_lines, is_capitalised

_UNSEEN = ("title", "script", "style", "noscript", "template", "svg")
# A tag and its classes, where it is a heading or a menu.
_MENU = re.compile(
    r"(?i)(nav|header|footer|aside|select|button|label|h1|caption) |ul .*(nav|menu)"
    r"|div (.* )?(nav\w*|menu|header|footer|sidebar)( |$)"
)
_BLOCKS = ("table", "pre", "textarea")
_ENDS = dict.fromkeys(["br", "hr", "p", "div", "tr", "ul", "ol", "dl", "center", "section", *_BLOCKS], "\n")
_STARTS = _ENDS | {
    "ul": "\n***\n",
    "ol": "\n***\n",
    "li": "\n- ",
    "dt": "\n- ",
    "dd": " - ",
    "td": "\t",
    "th": "\t\0",
    "a": " ",
    "span": " ",
}


def is_page(document: Document) -> bool:
    opens = document.suffix in (".html", ".htm", ".xhtml") or re.match(r"\s*<[!?a-zA-Z]", document.text)
    return bool(opens and re.search(r"(?i)</(?![biu]>)\w+>|<(br|li|p|td)\b", document.text))


def as_markdown(document: Document) -> Document:
    """The page without its headings and menus, nor capitalised links but those under a table's header.

    Its tables become code blocks, with tabs between the cells.
    """
    page = _Page()
    page.feed(document.text.replace("<![", "<!-["))  # html.parser gives up on Word's marked sections
    page.close()
    if page.menus:
        document.note(f"left out the headings and menus of {document.name}: {first_few(page.menus)}")
    text = re.sub(r" *\n[ \n]*\t?", "\n", "".join(page.text))
    text = re.sub(r"(?m)^-\s+(?![-`*\s])", "- ", text)
    # A first row of `th`, each marked by a NUL, is a header whatever it says, as Anki's `#columns` is.
    text = clean(re.sub(r"(?m)(?<=```\n)(?=(\0[^\t\n]*\t)+\0[^\t\n]*$)", "#columns:", text))
    # Not every menu says that it is one, so the user is shown where each list starts.
    starts = re.findall(r"(?m)^(?:\*\*\*\n- |```\n(?:#.*\n)?) *(\w.*)", text) or first_lines(text)
    document.note(f"read every list of the page {document.name}, so check for a menu: {first_few(starts)}")
    return document.part(text)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self.menus: list[str] = []
        self._passed: list[str] = []  # the element that is being passed over, and its like inside it
        self._tag = ""  # the one that has just been opened
        self._fence: int | None = None  # the place in `text` at which the open table or code starts
        self._in_link = self._has_header = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = re.sub(r"^h\d", "h1", tag)  # any heading's end tag closes any heading
        names = " ".join(value or "" for name, value in attrs if name in ("class", "id", "role"))
        if tag in self._passed or (not self._passed and (tag in _UNSEEN or _MENU.match(f"{tag} {names}"))):
            self._passed.append(tag)
        self._tag, self._in_link = tag, self._in_link or (tag == "a" and "href" in dict(attrs))
        self._has_header |= tag == "th"
        if not self._passed:
            self.text.append(_STARTS.get(tag, ""))
        if not self._passed and tag in _BLOCKS:
            self._fence = len(self.text) - 1

    def handle_endtag(self, tag: str) -> None:
        tag = re.sub(r"^h\d", "h1", tag)
        self._tag, self._in_link = "", self._in_link and tag != "a"
        self._has_header &= tag != "table"
        if not self._passed:
            self.text.append(_ENDS.get(tag, ""))
        elif tag in self._passed:
            self._passed.pop()
        # A table that holds another only lays out the page, so it gets no fences.
        if tag in _BLOCKS and self._fence is not None and not self._passed:
            self.text[self._fence] = self.text[-1] = "\n```\n"
            self._fence = None

    def handle_data(self, data: str) -> None:
        words = data.strip()
        if self._passed or (self._in_link and is_capitalised(words) and not self._has_header):
            if words and set(self._passed).isdisjoint(_UNSEEN):
                self.menus.append(words)
        elif not (
            words.isdecimal() and "".join(self.text[-4:]).rstrip(" ")[-1:].isalpha()
        ):  # a word's points
            self.text.append(data if self._tag in ("pre", "textarea", "code") else re.sub(r"\s+", " ", data))
