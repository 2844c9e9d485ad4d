import { address, get, send } from "./api.js";
import { card, h, hint, withCode } from "./dom.js";
import { isoDay } from "./format.js";
import { patch } from "./patch.js";
import { Position } from "./position.js";

/** One showing of a page: its parameters, its panels, and the requests that end when the reader leaves. */
export class View {
  #controller = new AbortController();
  #refreshers = [];
  signal = this.#controller.signal;
  parameters = Object.fromEntries(new URLSearchParams(location.search));
  position = new Position(this.signal);

  constructor(navigate, collection, names) {
    this.navigate = navigate;
    this.collection = collection;
    this.names = names;
    this.parameters.collection = collection?.name ?? this.parameters.collection;
  }

  close() {
    this.#controller.abort();
  }

  /** Reads a route that is about one collection, the one that the page shows. */
  get(endpoint, parameters) {
    return this.getGlobal(endpoint, { collection: this.parameters.collection, ...parameters });
  }

  /** Reads a route that takes no collection. */
  getGlobal(endpoint, parameters) {
    return get(endpoint, parameters, this.signal);
  }

  /** Writes, and then brings the panels up to date. Throws the server's reason; see actions.js. */
  async send(method, endpoint, options) {
    const answer = await send(method, endpoint, options);
    await this.refresh(true);
    return answer;
  }

  nameOf(country) {
    return this.names.get(country) ?? country;
  }

  /** Another page, for the same collection and, unless `parameters` has another, the same period. */
  link(path, parameters = {}) {
    const isDated = ["days", "start", "end"].some((name) => name in parameters);
    const { days, start, end } = isDated ? parameters : this.parameters;
    const isUnlimited = isDated && !days && !start && !end;
    const { collection } = this.parameters;
    return address(path, { collection, start, end, ...parameters, days: isUnlimited ? "all" : days });
  }

  countryLink(country) {
    return this.link(`/country/${encodeURIComponent(country)}`);
  }

  /** This page with some parameters changed. */
  changed(parameters) {
    return address(location.pathname, { ...this.parameters, ...parameters });
  }

  /** Puts a choice in the address, so that it can be shared, without drawing the page again. */
  remember(parameters) {
    history.replaceState(history.state, "", this.changed(parameters));
    Object.assign(this.parameters, parameters);
  }

  /** The period as the API takes it. A default goes into the address, so that every link carries it on. */
  period(defaultDays = "all") {
    const { collection, start, end } = this.parameters;
    const days = start ? undefined : this.parameters.days || (end ? undefined : String(defaultDays));
    if (days !== this.parameters.days) this.remember({ days });
    return { collection, start, end, days: days === "all" ? undefined : days };
  }

  /** The period's first and last day. Either is undefined where the period is open. */
  dates() {
    const { days, start, end } = this.parameters;
    const last = end || this.collection?.newest_day;
    if (start || !last || !(days > 0)) return { start, end };
    return { start: isoDay(d3.utcDay.offset(new Date(last), 1 - days)), end: last };
  }

  /**
   * Calls `work` again: with "news" when the store has changed, with "always" every few seconds, and with
   * any `refresh` until a call that failed succeeds. `seconds` is the least time between two calls.
   * Returns a function that calls it now.
   */
  onRefresh(work, refresh = "news", seconds = 0) {
    let [isOwed, running, lastRun] = [false, 0, 0];
    const run = async () => {
      [isOwed, lastRun] = [false, Date.now()];
      running++;
      try {
        await work();
      } catch (error) {
        if (!error.badRequest) [isOwed, lastRun] = [true, 0];
      }
      running--;
    };
    this.#refreshers.push((hasNews) => {
      isOwed ||= refresh === "always" || (refresh === "news" && hasNews);
      if (isOwed && !running && Date.now() - lastRun >= seconds * 1000) return run();
    });
    return run;
  }

  refresh(hasNews) {
    return Promise.all(this.#refreshers.map((refresher) => refresher(hasNews)));
  }

  /**
   * A card whose body `draw` makes, and makes again as `onRefresh` says. Its `redraw()` does so now.
   * During an outage it keeps what it showed, unless that is the present state ("always").
   */
  panel({ title, kind, download, tools, refresh = "news", seconds }, draw) {
    const body = h("div.body", { "aria-busy": "true" }, hint("Loading…"));
    const link =
      download && h("a.tool", { href: download, download: true, "aria-label": `${title} as CSV` }, "CSV");
    let [hasContent, turns, shownTurn] = [false, 0, 0];
    const update = async () => {
      if (body.querySelector(":is(input, select, textarea):focus")) throw new Error("The reader is typing.");
      const turn = ++turns;
      try {
        const content = await draw();
        if (turn < shownTurn) return;
        patch(body, content);
        [hasContent, shownTurn] = [true, turn];
      } catch (error) {
        hasContent &&= refresh !== "always" && !error.badRequest;
        if (!hasContent) patch(body, h("p.error", { role: "alert" }, withCode(error.message)));
        throw error;
      } finally {
        body.removeAttribute("aria-busy");
      }
    };
    const redraw = this.onRefresh(update, refresh, seconds);
    redraw().then(() => this.position.restoreScroll());
    return Object.assign(card({ title, kind, tools: [tools, link] }, body), { redraw });
  }
}
