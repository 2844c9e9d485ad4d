// What a page shows while its collection has no items.
import { addFeedPanel } from "../controls/feed_forms.js";
import { card, h, withCode } from "../core/dom.js";
import { count } from "../core/format.js";
import { pollingOf, readFeeds } from "../lists/feeds.js";

const NEXT_STEPS = [
  "Load an archive: `newsglobe replay FILE`",
  "Look around with invented news: `newsglobe up --demo`",
];

export function welcome(view) {
  const wanted = view.parameters.collection;
  const title = wanted && wanted !== "live" ? `No items in “${wanted}”` : "No news yet";
  const happening = view.panel({ title: "What is happening", refresh: "always" }, async () => {
    const [status, feeds] = await Promise.all([view.getGlobal("health"), readFeeds(view)]);
    const problems = status.problems.map((problem) => h("li", withCode(problem)));
    return [
      h("p", describeFeeds(feeds), " ", feeds.length > 0 && h("a", { href: "/feeds" }, "See the feeds.")),
      problems.length > 0 && h("ul.problems", problems),
    ];
  });
  const steps = NEXT_STEPS.map((step) => h("li", withCode(step)));
  const next = card({ title: "Other ways to start" }, h("ul.problems", steps));
  const lead = h(
    "div",
    h("h1", title),
    h("p.subtitle", "This page fills by itself when the first item is labelled."),
  );
  const adding = addFeedPanel(view, "Follow a news site");
  return { title, content: h("div.grid.welcome", lead, adding, happening, next) };
}

function describeFeeds(feeds) {
  if (!feeds.length) return "Newsglobe follows no feeds, so nothing is coming in.";
  const { polled, failing } = pollingOf(feeds);
  if (!polled.length) return "Every feed is paused, so nothing is coming in.";
  if (failing.length === polled.length)
    return `Every feed is failing. The first says: ${failing[0].last_error}.`;
  const read = feeds.filter((feed) => feed.last_success).length;
  return `Newsglobe follows ${count(feeds.length, "feed")}, and has read ${read} so far${failing.length ? `; ${failing.length} failed` : ""}.`;
}
