// The followed feeds, as the Feeds page, Health and the welcome page show them.
import { h, state } from "../core/dom.js";
import { ago, number } from "../core/format.js";

const STATES = {
  ok: ["good", "The last poll worked."],
  new: ["warn", "Not polled yet."],
  quiet: ["warn", "It answers, but has had nothing new for unusually long."],
  failing: ["bad", "The last poll failed. It is tried again, at longer and longer intervals."],
  paused: ["slight", "Not polled until you resume it."],
};

export async function readFeeds(view, cursor) {
  const { rows, next } = await view.getGlobal("feeds", { limit: 5000, cursor });
  return next ? [...rows, ...(await readFeeds(view, next))] : rows;
}

/** Returns the feeds that are not paused, and those of them that fail. */
export const pollingOf = (feeds) => ({
  polled: feeds.filter(({ status }) => status !== "paused"),
  failing: feeds.filter(({ status }) => status === "failing"),
});

export const feedName = (feed) => feed.title ?? feed.url;

export const groupsOf = (feeds) => [...new Set(feeds.flatMap((feed) => feed.groups))].sort((a, b) => a.localeCompare(b));

// Under one a day, rounding would make a weekly feed look dead.
const rate = ({ items_a_day: items }) => number(items < 10 ? items : Math.round(items));

export const FEED_COLUMNS = [
  ["Feed", (feed) => [h("bdi", feedName(feed)), feed.title && h("small", feed.url)], "text"],
  ["State", feedState, "text"],
  ["Items a day", rate, "number"],
  ["Last read", (feed) => (feed.last_success ? ago(feed.last_success) : "never"), "number"],
];

function feedState(feed) {
  const articles = feed.article_error ? `Last article: ${feed.article_error}` : "Fetches full text";
  return [
    state(feed.status, ...STATES[feed.status]),
    feed.status === "failing" && h("small", feed.last_error),
    feed.warning && h("small", feed.warning),
    feed.fetch_articles && h("small", articles),
  ];
}
