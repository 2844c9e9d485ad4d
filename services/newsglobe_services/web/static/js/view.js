import { address, get } from "./api.js";
import { fill, h, hint, withCode } from "./dom.js";

/** One showing of a page: its parameters, its panels, and the requests that end when the reader leaves. */
export class View {
  #controller = new AbortController();
  #refreshers = [];
  signal = this.#controller.signal;
  parameters = Object.fromEntries(new URLSearchParams(location.search));

  constructor(navigate, collection, names) {
    this.navigate = navigate;
    this.collection = collection;
    this.names = names;
    this.parameters.collection = collection?.name ?? this.parameters.collection;
  }

  close() {
    this.#controller.abort();
  }

  get(endpoint, parameters) {
    return get(endpoint, { collection: this.parameters.collection, ...parameters }, this.signal);
  }

  nameOf(country) {
    return this.names.get(country) ?? country;
  }

  /** Another page, for the same collection and period. */
  link(path, parameters = {}) {
    const { collection, days, start, end } = this.parameters;
    return address(path, { collection, days, start, end, ...parameters });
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
    history.replaceState(null, "", this.changed(parameters));
    Object.assign(this.parameters, parameters);
  }

  /** The period in the address, as the API takes it. */
  period(defaultDays) {
    const { collection, start, end, days = start || end ? "all" : defaultDays } = this.parameters;
    return { collection, start, end, days: days === "all" ? undefined : days };
  }

  /** Calls `refresh` whenever the store has changed, or with `always`, every few seconds. */
  onRefresh(refresh, always = false) {
    this.#refreshers.push({ refresh, always });
  }

  refresh(storeChanged) {
    return Promise.allSettled(
      this.#refreshers.filter((r) => r.always || storeChanged).map((r) => r.refresh()),
    );
  }

  /** A card whose body `draw` makes. `refresh` is "news" or "always" to keep it current. */
  panel({ title, kind, download, tools, refresh }, draw) {
    const body = h("div.body", { "aria-busy": "true" }, hint("Loading…"));
    const link =
      download && h("a.tool", { href: download, download: true, "aria-label": `${title} as CSV` }, "CSV");
    const update = async () => {
      // Drawing again would take the keyboard's place away.
      if (body.querySelector(":focus-visible")) return;
      try {
        const content = await draw();
        if (content !== body.firstChild) fill(body, content);
      } catch (error) {
        const retry = !error.badRequest && h("a", { href: this.changed({}) }, "Try again");
        fill(body, h("p.error", { role: "alert" }, withCode(error.message), " ", retry));
      }
      body.removeAttribute("aria-busy");
    };
    update();
    if (refresh) this.onRefresh(update, refresh === "always");
    return h(
      "section",
      { class: `panel ${kind ?? ""}`, "aria-label": title },
      h("header", h("h2", title), tools, link),
      body,
    );
  }
}
