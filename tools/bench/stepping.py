"""`partyline`, on a system clock that steps back an hour at each SIGUSR1."""

import signal
import time

true_time = time.time
steps = []
time.time = lambda: true_time() - 3600 * len(steps)
signal.signal(signal.SIGUSR1, lambda *_: steps.append(1))

from webapp.cli import main  # noqa: E402

main()
