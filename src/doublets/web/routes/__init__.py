"""The routes under /api/. Each calls the library, and answers with the command's own JSON."""

from typing import Any

from doublets.web.routes import phonics, puzzles, solving, worksheet
from doublets.web.routing import Route

ROUTES: list[Route[Any]] = [*solving.ROUTES, *puzzles.ROUTES, *phonics.ROUTES, *worksheet.ROUTES]
