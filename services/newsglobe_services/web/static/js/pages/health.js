import { heading } from "../controls/controls.js";
import { term } from "../controls/terms.js";
import { csv } from "../core/api.js";
import { card, h, hint, shownOf, state, table, withCode } from "../core/dom.js";
import { count, day, duration, moment, number } from "../core/format.js";
import { patch } from "../core/patch.js";
import { FEED_COLUMNS, pollingOf, readFeeds } from "../lists/feeds.js";

const ROWS = 200;
const MOODS = { running: "good", starting: "warn", waiting: "warn", paused: "warn" };

export function health(view) {
  const list = (title, endpoint, kind, empty, columns) =>
    view.panel({ title, kind, download: csv(endpoint), refresh: "always" }, async () => {
      const page = await view.getGlobal(endpoint, { limit: ROWS });
      return page.total ? [table(columns, page.rows), shownOf(page, "first")] : hint(empty);
    });
  const verdict = h("span", "\u00a0");
  const problems = h("ul.problems");
  const attention = Object.assign(card({ title: "Needs attention", kind: "full" }, problems), { hidden: true });
  const judge = async () => {
    const [status, feeds] = await Promise.all([view.getGlobal("health"), readFeeds(view).catch(() => [])]);
    const failing = pollingOf(feeds).failing.length;
    const found = [
      ...status.problems,
      ...(failing ? [`${failing} of ${count(feeds.length, "feed")} failing: see why below`] : []),
    ];
    patch(
      verdict,
      found.length ? h("span.bad", count(found.length, "problem")) : h("span.good", "All is well"),
    );
    patch(
      problems,
      found.map((problem) => h("li", withCode(problem))),
    );
    attention.hidden = !found.length;
  };
  const doubt = (error) => {
    patch(verdict, h("span.bad", error.message));
    attention.hidden = true;
  };
  view.onRefresh(() => judge().catch(doubt), "always")();

  const panels = [
    list("Services", "services", null, "None.", [
      ["Service", (row) => row.name],
      ["State", (row) => [state(row.state, MOODS[row.state] ?? "bad"), row.detail && h("small", row.detail)]],
      [term("replica", "Replicas"), (row) => row.replicas, "number"],
      [term("lag", "Lag, records"), (row) => number(row.lag), "number"],
    ]),
    list("Dictionaries", "dictionaries", null, "None yet: one is learned once some items name countries.", [
      ["Collection", (row) => row.collection],
      ["Up to", (row) => day(row.day), "number"],
      ["Age", (row) => duration(row.age_seconds), "number"],
      [term("dictionary", "Names"), (row) => number(row.names), "number"],
      [term("learned from", "Learned from"), (row) => number(row.items), "number"],
    ]),
    feedsPanel(view),
    list("Dead letters", "dead-letters", "full", "None: every record could be handled.", [
      [term("dead letter", "Reason"), (row) => row.reason, "text"],
      ["Origin", (row) => row.id, "text"],
      ["When", (row) => moment(row.failed_at), "number"],
    ]),
  ];
  return {
    title: "Health",
    content: [heading("Health", verdict), h("div.grid.halves.even", attention, panels)],
  };
}

/** Only the feeds in trouble, since the Feeds page has them all. */
function feedsPanel(view) {
  const tools = h("a.tool", { href: view.link("/feeds") }, "All");
  return view.panel({ title: "Feeds", kind: "full", tools, download: csv("feeds"), refresh: "always" }, async () => {
    const feeds = await readFeeds(view);
    if (!feeds.length) return hint("None yet. Add one on the Feeds page.");
    const troubled = feeds.filter(({ status }) => ["failing", "quiet"].includes(status));
    const rows = troubled.slice(0, ROWS);
    return [
      hint(`Failing or quiet: ${troubled.length ? number(troubled.length) : "none"} of ${count(feeds.length, "feed")}.`),
      rows.length > 0 && [table(FEED_COLUMNS, rows), shownOf({ rows, total: troubled.length }, "first")],
    ];
  });
}
