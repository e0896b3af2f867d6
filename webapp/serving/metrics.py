"""Prometheus metrics. They have a port of their own, so that no public path leads to them."""

from collections.abc import Callable
from wsgiref.types import WSGIApplication

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    make_wsgi_app,
)

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5)


class Metrics:
    def __init__(self, open_streams: Callable[[], int]) -> None:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("partyline_streams", "Open streams.", registry=registry).set_function(open_streams)
        self._requests = Counter(
            "partyline_requests", "Requests answered.", ["status"], registry=registry
        )
        self._seconds = Histogram(
            "partyline_request_seconds",
            "Time to answer a request, other than for a stream.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.app: WSGIApplication = make_wsgi_app(registry)

    def count(self, status: str, seconds: float | None) -> None:
        self._requests.labels(status).inc()
        if seconds is not None:
            self._seconds.observe(seconds)
