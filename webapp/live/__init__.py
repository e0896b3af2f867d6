"""Whatever waits or wakes: streams, the clock, presence, and thinking off the event loop."""
