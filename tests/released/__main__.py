"""`python -m tests.released` adds what is importable today to the list of released names."""

import json

from tests.released.names import RELEASED, public_names

RELEASED.write_text(
    json.dumps(public_names() | json.loads(RELEASED.read_text()), indent=0, sort_keys=True) + "\n"
)
