"""A page on another site uses the API."""

CALLS = """async ([url, key]) => {
  const watched = await fetch(url);
  const tag = watched.headers.get("ETag");
  const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json", "If-Match": tag };
  const roll = () => fetch(`${url}/moves`, { method: "POST", body: '{"type": "roll"}', headers });
  return [watched.status, (await roll()).status, (await (await roll()).json()).code];
}"""


def test_it_reads_and_sends_a_token_and_sees_a_refusal(api, visit):
    path, tokens = api.new_match()
    # Under another name the same server is another site, and this answer has no policy against calling out.
    page = visit.phone("/healthz")
    statuses = page.evaluate(CALLS, [api.server.url + path, tokens[0]])
    assert statuses == [200, 200, "version_mismatch"]
