// The sign-in link leaves the token after the #. The cookie only reads, so writes need the token itself.
const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  localStorage.setItem("token", given);
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** The headers that every call sends, and without which the server refuses a write. */
export function credentials() {
  const token = localStorage.getItem("token");
  if (!token) return {};
  // A header holds bytes, so other characters go as UTF-8.
  return { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
}

/** A path with a query string; empty values are left out, and arrays repeat their name. */
export function address(path, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    [value].flat().map((one) => [name, one]),
  );
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value != null && value !== "")));
  return query ? `${path}?${query}` : path;
}

export async function get(endpoint, parameters, signal) {
  const url = location.origin + address(`/api/${endpoint}`, parameters);
  const response = await fetch(url, { signal, headers: credentials() }).catch(() => {
    throw new Error("Newsglobe does not answer. Is it running?");
  });
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({}));
  const error = new Error(problem.detail ?? `The server answered ${response.status}.`);
  throw Object.assign(error, { badRequest: [404, 422].includes(response.status) });
}

export const csv = (endpoint, parameters) => address(`/api/${endpoint}`, { ...parameters, format: "csv" });
