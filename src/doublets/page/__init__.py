"""The web page, as files. The server serves them from memory, and `site` writes them to a folder.

Start at `files.py`, which lists every file of the page. `index.html`, `tabs/` and `static/` are the page
itself, whose scripts start at `static/js/main.js`; `game_data.py` makes the words and days that Play reads.

`static_site.py` writes the folder. `days.py` checks a setter's own puzzles, and `schedule.py` joins them to
those already published. `pyodide.py` packs the library for the browser, `offline/` holds what makes a site
installable and keeps it up to date, and `licences.py` gathers the notices.
"""

from doublets.page.static_site import site

__all__ = ["site"]
