const PATIENCE_MS = 60000;

// The sign-in link leaves the token after the #. The cookie opens the pages, and the API needs the token.
const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  localStorage.setItem("token", given);
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** The headers that every call sends, and without which the server refuses it. */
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

export const get = (endpoint, parameters, signal) => call(endpoint, parameters, { signal });

/** A write. `body` goes as JSON, unless it is a file. */
export function send(method, endpoint, { parameters, body } = {}) {
  if (body === undefined || body instanceof Blob) return call(endpoint, parameters, { method, body });
  const headers = { "Content-Type": "application/json" };
  return call(endpoint, parameters, { method, headers, body: JSON.stringify(body) });
}

/** Returns the answer, or throws its reason; `badRequest` says that asking again will not help. */
async function call(endpoint, parameters, { signal, headers, ...options }) {
  const response = await fetch(location.origin + address(`/api/${endpoint}`, parameters), {
    ...options,
    headers: { ...credentials(), ...headers },
    // A write may take long, as teaching a name does in a large store, and giving up would not undo it.
    signal: AbortSignal.any([signal, !options.method && AbortSignal.timeout(PATIENCE_MS)].filter(Boolean)),
  }).catch(() => {
    throw new Error("Newsglobe does not answer. Is it running?");
  });
  if (response.ok) return response.status === 204 ? null : response.json();
  const problem = await response.json().catch(() => ({}));
  const error = new Error(problem.detail ?? `The server answered ${response.status}.`);
  throw Object.assign(error, { badRequest: [404, 422].includes(response.status) });
}

/** Yields the text of the event stream as it comes. An EventSource could not send the token. */
export async function* streamOf(parameters, signal) {
  const response = await fetch(location.origin + address("/api/stream", parameters), { headers: credentials(), signal });
  if (!response.ok) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let part; !(part = await reader.read()).done; ) yield part.value;
}

/** Saves what a link to the API leads to. The browser would follow it without the token. */
export async function download(url) {
  const response = await fetch(url, { headers: credentials() });
  if (!response.ok) throw new Error((await response.json()).detail);
  // The last of its names is the one with all letters.
  const name = decodeURIComponent(response.headers.get("Content-Disposition").match(/([^"'=]+)"?$/)[1]);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}

export const csv = (endpoint, parameters) => address(`/api/${endpoint}`, { ...parameters, format: "csv" });
