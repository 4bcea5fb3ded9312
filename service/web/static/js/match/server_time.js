// The server's time, for clocks on a phone whose own may be minutes out.

let lead = null;

/** Takes note of a time that the server has only just given. Each is a little old, so the latest-looking wins. */
export function heard(time) {
  const seen = Date.parse(time) - Date.now();
  if (!Number.isNaN(seen)) lead = Math.max(lead ?? seen, seen);
}

export const serverNow = () => Date.now() + (lead ?? 0);

export async function askTheTime() {
  const response = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  heard(response?.headers.get("date"));
}
