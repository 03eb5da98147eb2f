"""The word lists that a request may name. None is ever a path."""

from collections.abc import Mapping

from doublets.errors import InputError
from doublets.lexicon import Lexicon
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.web.recent import Recent
from doublets.web.uploads import PREFIX, Upload

MOST_UPLOADS = 64
MOST_UPLOADED_WEIGHT = 2_000_000


class Lists:
    def __init__(self, named: Mapping[str, Lexicon]) -> None:
        self.named = dict(named)
        self._builtin = {
            (name, offensive): Lexicon.builtin(name, allow_offensive=offensive)
            for name in BUILTIN_LISTS
            for offensive in (False, True)
        }
        self.uploads = Recent[str, Upload](MOST_UPLOADS, MOST_UPLOADED_WEIGHT, lambda upload: upload.weight)

    def is_lost(self, name: str) -> bool:
        return name.startswith(PREFIX) and name not in self.uploads

    def get(self, name: str, allow_offensive: bool = False) -> Lexicon:
        if name in BUILTIN_LISTS:
            return self._builtin[name, allow_offensive]
        if name in self.named:
            return self.named[name]
        if upload := self.uploads.get(name):
            return upload.lexicon
        if self.is_lost(name):
            raise InputError("the server no longer has that uploaded list: upload it again", "unknown-list")
        choices = ", ".join([*BUILTIN_LISTS, *self.named])
        raise InputError(
            f"there is no list {name!r:.60}: upload one, or choose from {choices}", "unknown-list"
        )
