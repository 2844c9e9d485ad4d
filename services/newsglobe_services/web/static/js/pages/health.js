import { heading } from "../controls/controls.js";
import { term } from "../controls/terms.js";
import { csv } from "../core/api.js";
import { h, hint, table, withCode } from "../core/dom.js";
import { ago, count, day, duration, moment, number } from "../core/format.js";
import { patch } from "../core/patch.js";

const ROWS = 200;
const MOODS = { running: "good", ok: "good", starting: "warn", waiting: "warn", quiet: "warn", new: "warn", paused: "warn" };

const state = (text) => h(`span.state.${MOODS[text] ?? "bad"}`, text);

export function health(view) {
  const list = (title, endpoint, kind, empty, columns) =>
    view.panel({ title, kind, download: csv(endpoint), refresh: "always" }, async () => {
      const { rows, total } = await view.getGlobal(endpoint, { limit: ROWS });
      if (!total) return hint(withCode(empty));
      return [
        table(columns, rows),
        total > ROWS && hint(`The first ${ROWS} of ${number(total)}. The CSV has all.`),
      ];
    });
  const verdict = h("span", "\u00a0");
  const problems = h("ul.problems");
  const attention = h(
    "section.panel.full",
    { hidden: true },
    h("header", h("h2", "Needs attention")),
    problems,
  );
  const judge = async () => {
    const [status, feeds] = await Promise.all([
      view.getGlobal("health"),
      view.getGlobal("feeds", { limit: 5000 }).catch(() => ({ rows: [] })),
    ]);
    const failing = feeds.rows.filter((feed) => feed.status === "failing").length;
    const found = [
      ...status.problems,
      ...(failing ? [`${failing} of ${count(feeds.total, "feed")} failing: see why below`] : []),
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
      ["State", (row) => [state(row.state), row.detail && h("small", row.detail)]],
      [term("replica", "Replicas"), (row) => row.replicas, "number"],
      [term("lag", "Lag, records"), (row) => number(row.lag), "number"],
    ]),
    list("Dictionaries", "dictionaries", null, "None yet: one is learned once some items name countries.", [
      ["Collection", (row) => row.collection],
      ["Up to", (row) => day(row.day), "number"],
      ["Age", (row) => duration(row.age_seconds), "number"],
      [term("dictionary", "Names"), (row) => number(row.names), "number"],
      ["Items", (row) => number(row.items), "number"],
    ]),
    list("Feeds", "feeds", "full", "No feeds. Add one on the Feeds page.", [
      ["Feed", (row) => [row.title ?? row.url, row.title && h("small", row.url)], "text"],
      ["State", (row) => state(row.status)],
      ["Last read", (row) => (row.last_success ? ago(row.last_success) : "never"), "number"],
      ["Items a day", (row) => number(Math.round(row.items_a_day)), "number"],
      [
        "Last error",
        (row) => row.last_error && [row.last_error, row.last_error_at && h("small", ago(row.last_error_at))],
        "text",
      ],
    ]),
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
