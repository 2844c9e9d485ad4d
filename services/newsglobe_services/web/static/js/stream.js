// The list of items that grows as they are labelled.
import { address, csv } from "./api.js";
import { h } from "./dom.js";
import { itemRow, timeOf } from "./items.js";

const KEPT_ROWS = 40;
const FLOOD_A_SECOND = 200;
const RETRY_MS = 2000;

export function livePanel(view, period) {
  const list = h("ol.items.compact", { tabindex: 0, "aria-label": "Newest items" });
  const state = h("span.live");
  const pause = h("button.tool", { type: "button", onclick: togglePause }, "Pause");
  const { collection, start, end } = period;
  let source, timer;
  let paused = false;

  function stop(label) {
    source?.close();
    clearTimeout(timer);
    state.textContent = state.dataset.state = label;
  }

  function later(label) {
    stop(label);
    timer = setTimeout(restart, RETRY_MS);
  }

  async function begin() {
    const page = await view.get("items", { ...period, limit: KEPT_ROWS });
    list.replaceChildren(...page.rows.map((item) => itemRow(view, item)));
    // A browser allows six connections to a host, so hidden tabs must give theirs up.
    if (paused || document.hidden || view.signal.aborted) return stop("Paused");
    stop("Live");
    source = new EventSource(location.origin + address("/api/stream", { collection, after: page.bookmark }));
    let [second, arrived] = [0, 0];
    source.addEventListener("item", (event) => {
      if (event.timeStamp > second + 1000) [second, arrived] = [event.timeStamp, 0];
      // A replay sends more than anyone can read, so glance at it now and then.
      if (++arrived > FLOOD_A_SECOND) later("Live");
      else add(JSON.parse(event.data));
    });
    source.onerror = () => later("Reconnecting");
  }

  function restart() {
    if (!view.signal.aborted) return begin().catch(() => later("Reconnecting"));
  }

  function add(item) {
    const day = (timeOf(item) ?? "").slice(0, 10);
    if (!day && (start || end || period.days)) return;
    if ((start && day < start) || (end && day > end)) return;
    for (const row of [...list.children]) {
      if (row.dataset.id === item.id || row.dataset.story === item.story) row.remove();
    }
    list.prepend(itemRow(view, item));
    list.firstChild.classList.add("arrived");
    list.children[KEPT_ROWS]?.remove();
  }

  function togglePause() {
    paused = !paused;
    pause.textContent = paused ? "Resume" : "Pause";
    follow();
  }

  const follow = () => (paused || document.hidden ? stop("Paused") : restart());
  document.addEventListener("visibilitychange", follow, { signal: view.signal });
  view.signal.addEventListener("abort", () => stop("Paused"));
  const options = { title: "Latest", kind: "latest", refresh: "never", tools: [state, pause], download: csv("items", period) };
  return view.panel(options, async () => (await restart(), list));
}
