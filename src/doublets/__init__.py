"""Word ladders: lead -> load -> goad -> gold.

>>> WordGraph().solve("lead", "gold").words
('lead', 'load', 'goad', 'gold')
"""

from doublets.errors import DoubletsError, InputError, NoLadderError, TimeLimitError
from doublets.lexicon import Lexicon

__version__ = "0.1.0"
