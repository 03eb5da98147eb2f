"""The JSON of `phonics`."""

from doublets.moves import Moves
from doublets.payloads import Payload
from doublets.payloads.solving import ladder_payload, record
from doublets.phonics import Chain
from doublets.records.record import FORMAT


def chain_payload(chain: Chain) -> Payload:
    return {
        "format": FORMAT,
        **record((chain.start, chain.end), Moves(chain.moves)),
        **ladder_payload(chain.ladder),
        "graphemes": [list(word) for word in chain.graphemes],
        "prompts": list(chain.prompts),
        "harder": list(chain.harder),
        "seed": chain.seed,
    }
