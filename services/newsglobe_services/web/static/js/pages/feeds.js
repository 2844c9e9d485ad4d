import { actionButton } from "../controls/actions.js";
import { heading } from "../controls/controls.js";
import { addFeedPanel, editFeed } from "../controls/feed_forms.js";
import { quoted } from "../controls/query_tools.js";
import { csv } from "../core/api.js";
import { fill, h, hint, table } from "../core/dom.js";
import { count, number } from "../core/format.js";
import { FEED_COLUMNS, feedName, groupsOf, readFeeds } from "../lists/feeds.js";

const ROWS = 100;

export function feeds(view) {
  const summary = h("span", "\u00a0");
  const kept = view.position.kept;
  const filter = h("input", {
    type: "search",
    "aria-label": "Filter by name, address, group or state",
    placeholder: "Filter",
    value: view.parameters.filter,
    oninput: () => {
      view.remember({ filter: filter.value });
      list.redraw();
    },
  });
  const showMore = () => {
    kept.rows = (kept.rows ?? ROWS) + 5 * ROWS;
    list.redraw();
  };
  const options = { title: "Followed", kind: "full feed-list", download: csv("feeds"), tools: filter, refresh: "always" };
  const list = view.panel(options, async () => {
    const all = await readFeeds(view);
    fill(summary, describe(all));
    if (!all.length) return hint("None yet. Add a site above, or import the list from your feed reader.");
    const rows = all.filter(matching(filter.value)).sort(byName);
    const shown = rows.slice(0, kept.rows ?? ROWS);
    return [
      rows.length ? table(columns(view), shown, (feed) => feed.id) : hint("No feed matches the filter."),
      shown.length < rows.length &&
        h("button.more", { onclick: showMore }, `Show more (${number(shown.length)} of ${number(rows.length)})`),
    ];
  });
  const title = "Passwords and tokens are masked";
  const exporting = h("a.button", { href: "/api/feeds/export", download: true, title }, "Export OPML");
  return {
    title: "Feeds",
    content: [heading("Feeds", summary, exporting), h("div.grid", addFeedPanel(view, "Add a feed"), list)],
  };
}

// Not by state, or a row would jump away from the button that paused it.
const byName = (a, b) => feedName(a).localeCompare(feedName(b)) || a.id.localeCompare(b.id);

function matching(text) {
  const words = text.toLowerCase().split(/\s+/);
  return (feed) => {
    const about = [feed.title, feed.url, feed.status, ...feed.groups].join(" ").toLowerCase();
    return words.every((word) => about.includes(word));
  };
}

function describe(all) {
  if (!all.length) return "The sites that Newsglobe reads";
  const groups = groupsOf(all).length;
  const troubles = ["failing", "paused"]
    .map((status) => [all.filter((feed) => feed.status === status).length, status])
    .filter(([feeds]) => feeds)
    .map(([feeds, status]) => `${number(feeds)} ${status}`);
  return [count(all.length, "feed") + (groups ? ` in ${count(groups, "group")}` : ""), ...troubles].join(" · ");
}

function columns(view) {
  const search = (group) => view.link("/search", { collection: "live", q: `group:${quoted(group)}`, days: "all" });
  const groups = ["Groups", (feed) => feed.groups.map((group) => h("a.feed-group", { href: search(group) }, group)), "text"];
  const buttons = [h("span.feed-unseen", "Actions"), (feed) => actions(view, feed), "feed-actions"];
  return [...FEED_COLUMNS.toSpliced(1, 0, groups), buttons];
}

function actions(view, feed) {
  const [route, name, paused] = [`feeds/${feed.id}`, feedName(feed), feed.status === "paused"];
  const named = (action, label = action) => ({ id: `${action}-${feed.id}`, "aria-label": `${label} ${name}` });
  const toggle = paused ? "Resume" : "Pause";
  // An unchanged button outlives a refresh, so it reads the feed anew.
  const edit = async () => editFeed(view, (await readFeeds(view)).find(({ id }) => id === feed.id) ?? feed);
  return [
    actionButton("Edit", edit, named("Edit")),
    actionButton(toggle, () => view.send("PATCH", route, { body: { paused: !paused } }), named("Pause", toggle)),
    actionButton("Remove", () => view.send("DELETE", route), {
      question: `Stop following ${name}? Its items stay.`,
      ...named("Remove"),
    }),
  ];
}
