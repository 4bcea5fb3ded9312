import json

from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client, eventually
from tests.support.postgres import sql


def test_logs_and_metrics_tell_of_requests_and_failing_jobs_but_hold_no_secret(start_server):
    server = start_server(env={"CAIRN_LOG_LEVEL": "info"})
    api = Client(server)
    path, tokens = api.new_match()
    response = api.send(
        "POST", f"{path}/moves", {"type": "roll"}, token=tokens[0], headers={"X-Request-ID": "mine-1"}
    )
    assert response.headers["x-request-id"] == "mine-1"
    assert (
        len({api.send("GET", f"/nothing?token={tokens[1]}").headers["x-request-id"] for _ in range(2)}) == 2
    )
    sql(
        server.database_url,
        "INSERT INTO jobs (stream, version, kind, due_at, run_at)"
        " VALUES ('m_gone', 1, 'clock', now() - interval '1 minute', now())",
    )

    def samples():
        families = text_string_to_metric_families(api.send("GET", "/metrics", token=None).text)
        found = {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}
        return found["cairn_jobs_failing",] and found

    found = eventually(samples)
    assert found["cairn_requests_total", "POST", "/v1/matches/{id}/moves", "200"] == 1
    assert (found["cairn_entries_total",], found["cairn_jobs_due",]) == (3, 1)
    assert found["cairn_job_lag_seconds",] >= 60

    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert [line["status"] for line in lines if line.get("request_id") == "mine-1"] == [200]
    assert any(line.get("stream") == "m_gone" and line["level"] == "error" for line in lines)
    for secret in (*tokens, server.organizer_key, server.secret_key):
        assert secret not in server.output
