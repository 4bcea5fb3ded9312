"""An id, a log line and a measurement for each request, and the Prometheus page."""

import logging
import os
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, count
from time import perf_counter
from typing import Any

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from domain.refusal import Refusal
from service.logs import request_id
from service.store.jobs import Backlog
from service.usecases.cairn import Cairn

log = logging.getLogger(__name__)

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)
METHODS = frozenset(("GET", "HEAD", "POST", "PATCH", "DELETE"))

# In a scope's state: the server's way to send a whole answer at once, if it has one.
WRITE_WHOLE = "cairn.write_whole"

_OBSERVED = "cairn.observed"
_GIVEN_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")


class Requests:
    """This process's requests. Plain counters, since one event loop needs no locks and each request pays for them."""

    def __init__(self) -> None:
        self._id_prefix = os.urandom(5).hex().encode()
        self._numbers = count(1)
        self.answered: Counter[tuple[str, str, int]] = Counter()
        self.buckets: dict[str, list[int]] = defaultdict(lambda: [0] * (len(BUCKETS) + 1))
        self.seconds: dict[str, float] = defaultdict(float)

    def observed(self, scope: Any, send: Any) -> Any:
        """`send`, made to add the request's id to its answer and to note that answer."""
        for name, id in scope["headers"]:
            if name == b"x-request-id" and _GIVEN_ID.fullmatch(id):
                break
        else:
            id = b"%s-%d" % (self._id_prefix, next(self._numbers))
        request_id.set(id.decode())
        began = perf_counter()
        scope[_OBSERVED] = id, began

        def noting(message: Any) -> Any:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", id)]
                self._note(scope, message["status"], perf_counter() - began)
            return send(message)

        return noting

    def sent_at_once(self, scope: Any, status: int, header_lines: bytes, body: bytes) -> bool:
        """The same for a whole answer, past `send`. False if it has to go through `send` after all."""
        if (write := scope.get("state", {}).get(WRITE_WHOLE)) is None:
            return False
        id, began = scope[_OBSERVED]
        if not write(scope, status, b"%sx-request-id: %s\r\n" % (header_lines, id), body):
            return False
        self._note(scope, status, perf_counter() - began)
        return True

    def _note(self, scope: Any, status: int, seconds: float) -> None:
        # The route's pattern, not its address: an unlisted id lets its holder watch.
        route = scope.get("path_template") or "unknown"
        method = scope["method"] if scope["method"] in METHODS else "other"
        self.answered[method, route, status] += 1
        self.buckets[route][bisect_left(BUCKETS, seconds)] += 1
        self.seconds[route] += seconds
        if log.isEnabledFor(logging.INFO):
            log.info(
                "request",
                extra={"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 2)},
            )


REQUESTS = Requests()


class _Snapshot(Collector):
    def __init__(self, cairn: Cairn, backlog: Backlog | None) -> None:
        self._cairn, self._backlog = cairn, backlog

    def collect(self) -> Iterator[Metric]:
        cairn, backlog = self._cairn, self._backlog
        answers = CounterMetricFamily(
            "cairn_requests", "Requests answered.", labels=["method", "route", "status"]
        )
        for labels, number in REQUESTS.answered.items():
            answers.add_metric(list(map(str, labels)), number)
        yield answers
        times = HistogramMetricFamily(
            "cairn_request_seconds", "Time until the answer began.", labels=["route"]
        )
        for route, counts in REQUESTS.buckets.items():
            buckets = zip([*map(str, BUCKETS), "+Inf"], accumulate(counts), strict=True)
            times.add_metric([route], list(buckets), REQUESTS.seconds[route])
        yield times
        yield CounterMetricFamily(
            "cairn_entries", "Entries that this process appended.", cairn.writer.appended
        )
        yield CounterMetricFamily("cairn_commits", "The statements that it took.", cairn.writer.commits)
        yield GaugeMetricFamily("cairn_writer_queue", "Entries waiting for a commit.", cairn.writer.queued)
        yield GaugeMetricFamily("cairn_feed_followers", "Open live feeds.", cairn.heads.followers)
        yield CounterMetricFamily(
            "cairn_job_failures", "Job runs that failed in this process.", cairn.jobs.failures
        )
        yield GaugeMetricFamily(
            "cairn_damaged_streams",
            "Streams that some process has found damaged.",
            len(cairn.log.damage.known),
        )
        yield GaugeMetricFamily("cairn_database_up", "Whether the database answered.", backlog is not None)
        if backlog is not None:
            yield GaugeMetricFamily(
                "cairn_job_lag_seconds", "Age of the oldest due job.", backlog.lag_seconds
            )
            yield GaugeMetricFamily("cairn_jobs_due", "Jobs that are due and not done.", backlog.due)
            yield GaugeMetricFamily(
                "cairn_jobs_failing", "Due jobs that have failed before.", backlog.failing
            )


async def metrics_page(cairn: Cairn) -> bytes:
    backlog = None
    with suppress(Refusal):
        backlog = await cairn.jobs.backlog()
    registry = CollectorRegistry()
    registry.register(_Snapshot(cairn, backlog))
    ProcessCollector(registry=registry)
    return generate_latest(registry)
