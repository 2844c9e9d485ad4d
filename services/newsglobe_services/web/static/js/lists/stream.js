// The list of the newest items, which follows the event stream.
import { csv, streamOf } from "../core/api.js";
import { h, hint } from "../core/dom.js";
import { patch } from "../core/patch.js";
import { pollingOf, readFeeds } from "./feeds.js";
import { itemRow } from "./items.js";

const ROWS = 40;
const REDRAW_MS = 300;
const FLOOD_A_SECOND = 200;
const RETRY_MS = 2000;
const SUPPLY_SECONDS = 10;
const ARRIVING_MS = 30000;
const LABELLING = ["tokenizer", "classifier"];

/** Says whether news can reach this collection now, as [label, mood, the page that says more]. */
async function readSupply(view, lastArrival) {
  if (view.collection.name !== "live") return Date.now() - lastArrival < ARRIVING_MS ? ["Arriving", "good"] : ["Archive", ""];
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
  let page, source, retry, redraw, lastArrival;

  // An event only says when to ask again, so the store alone decides what is newest and in the period.
  async function draw() {
    const before = page && new Set(page.rows.map(({ id }) => id));
    page = await view.get("items", { ...period, limit: ROWS, cursor: isPaused ? page?.cursor : null });
    if (!source && !retry) follow();
    if (!page.rows.length) return hint("No items in this period.");
    lastArrival = before?.has(page.rows[0].id) === false ? Date.now() : (lastArrival ?? Date.parse(page.rows[0].published));
    if (view.collection.name !== "live") checkSupply();
    const rows = page.rows.map((item) => {
      if (before && !before.has(item.id)) arrivals.add(item.id);
      const row = itemRow(view, item);
      row.classList.toggle("arrived", arrivals.has(item.id));
      return row;
    });
    for (const id of arrivals) if (!page.rows.some((item) => item.id === id)) arrivals.delete(id);
    return h("ol.items.compact", { tabindex: 0, "aria-label": "Newest items" }, rows);
  }

  async function follow() {
    stop();
    // A browser allows six connections to a host, so hidden tabs must give theirs up.
    if (!page || isPaused || document.hidden || view.signal.aborted) return;
    const { signal } = (source = new AbortController());
    let [second, arrived] = [0, 0];
    try {
      for await (const text of streamOf({ collection: period.collection, after: page.bookmark }, signal)) {
        showState(false);
        const changes = text.match(/^event: (item|deleted)/gm)?.length;
        if (!changes) continue;
        if (Date.now() > second + 1000) [second, arrived] = [Date.now(), 0];
        // A replay sends more than anyone can read, so glance at it now and then.
        if ((arrived += changes) > FLOOD_A_SECOND) followLater();
        redraw ??= setTimeout(() => {
          redraw = null;
          panel.redraw();
        }, REDRAW_MS);
      }
    } catch {
      // A broken stream is taken up again as an ended one is.
    }
    if (signal.aborted) return;
    showState(true);
    followLater();
  }

  function followLater() {
    stop();
    retry = setTimeout(follow, RETRY_MS);
  }

  function stop() {
    source?.abort();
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
    supply = await readSupply(view, lastArrival).catch(() => ["Stalled", "bad"]);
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
