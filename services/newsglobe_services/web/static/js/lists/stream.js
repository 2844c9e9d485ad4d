// The list of the newest items, which follows the event stream.
import { address, csv } from "../core/api.js";
import { h, hint } from "../core/dom.js";
import { patch } from "../core/patch.js";
import { pollingOf, readFeeds } from "./feeds.js";
import { itemRow } from "./items.js";

const ROWS = 40;
const REDRAW_MS = 300;
const FLOOD_A_SECOND = 200;
const RETRY_MS = 2000;
const SUPPLY_SECONDS = 10;
const LABELLING = ["tokenizer", "classifier"];

/** Says whether news can reach this collection now, as [label, mood, the page that says more]. */
async function readSupply(view) {
  if (view.collection.name !== "live") return ["Archive", ""];
  const { services } = await view.getGlobal("health");
  const isRunning = (name) => services.some((service) => service.name === name && service.state === "running");
  if (!LABELLING.every(isRunning)) return ["Stalled", "bad"];
  const { polled, failing } = pollingOf(await readFeeds(view));
  if (!polled.length) return ["No feeds", "warn", "/feeds"];
  if (!isRunning("ingest")) return ["Stalled", "bad"];
  return failing.length === polled.length ? ["Feeds failing", "bad", "/feeds"] : ["Live", "good"];
}

export function livePanel(view, period) {
  const state = h("a.live");
  const pause = h("button.tool", { type: "button", onclick: togglePause }, "Pause");
  const arrivals = new Set();
  let supply = ["Checking", ""];
  let [isPaused, isBroken] = [false, false];
  let page, source, retry, redraw;

  // An event only says when to ask again, so the store alone decides what is newest and in the period.
  async function draw() {
    const before = page && new Set(page.rows.map(({ id }) => id));
    page = await view.get("items", { ...period, limit: ROWS, cursor: isPaused ? page?.cursor : null });
    if (!source && !retry) follow();
    if (!page.rows.length) return hint("No items in this period.");
    const rows = page.rows.map((item) => {
      if (before && !before.has(item.id)) arrivals.add(item.id);
      const row = itemRow(view, item);
      row.classList.toggle("arrived", arrivals.has(item.id));
      return row;
    });
    for (const id of arrivals) if (!page.rows.some((item) => item.id === id)) arrivals.delete(id);
    return h("ol.items.compact", { tabindex: 0, "aria-label": "Newest items" }, rows);
  }

  function follow() {
    stop();
    // A browser allows six connections to a host, so hidden tabs must give theirs up.
    if (!page || isPaused || document.hidden || view.signal.aborted) return;
    const { collection } = period;
    source = new EventSource(location.origin + address("/api/stream", { collection, after: page.bookmark }));
    let [second, arrived] = [0, 0];
    source.addEventListener("item", ({ timeStamp }) => {
      if (timeStamp > second + 1000) [second, arrived] = [timeStamp, 0];
      // A replay sends more than anyone can read, so glance at it now and then.
      if (++arrived > FLOOD_A_SECOND) followLater();
      redraw ??= setTimeout(() => {
        redraw = null;
        panel.redraw();
      }, REDRAW_MS);
    });
    source.onopen = () => showState(false);
    source.onerror = () => {
      showState(true);
      followLater();
    };
  }

  function followLater() {
    stop();
    retry = setTimeout(follow, RETRY_MS);
  }

  function stop() {
    source?.close();
    clearTimeout(retry);
    source = retry = null;
  }

  function showState(broken = isBroken) {
    isBroken = broken;
    const [label, mood, path = "/health"] = isPaused ? ["Paused", ""] : isBroken ? ["Reconnecting", "bad"] : supply;
    Object.assign(patch(state, label), { className: `live ${mood}`, href: view.link(path) });
  }

  function togglePause() {
    isPaused = !isPaused;
    pause.textContent = isPaused ? "Resume" : "Pause";
    showState();
    follow();
  }

  const checkSupply = async () => {
    supply = await readSupply(view).catch(() => ["Stalled", "bad"]);
    showState();
  };
  showState();
  view.onRefresh(checkSupply, "always", SUPPLY_SECONDS)();
  document.addEventListener("visibilitychange", follow, { signal: view.signal });
  view.signal.addEventListener("abort", stop);
  const options = { title: "Latest", kind: "latest", tools: [state, pause], download: csv("items", period) };
  const panel = view.panel(options, draw);
  return panel;
}
