// Lists of labelled items.
import { csv } from "./api.js";
import { fill, h, hint, outside } from "./dom.js";
import { count, moment, number } from "./format.js";

const COUNT_LIMIT = 10000;
const SPACED_LETTER = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]";

/** The text with its `matches`, which the API gives in code points, and each name of `evidence` marked. */
export function highlight(text, matches = [], evidence = []) {
  const letters = [...text];
  const edges = [0, ...matches.flat(), letters.length];
  return d3.pairs(edges).map(([start, end], index) => {
    const part = letters.slice(start, end).join("");
    return index % 2 ? h("mark.sought", part) : withEvidence(part, evidence);
  });
}

/** Evidence comes as it is written, but a name may recur in another case or with other marks inside it. */
function withEvidence(text, evidence) {
  const patterns = evidence.map((name) => name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("[^\\p{L}\\p{N}]{0,3}"));
  const names = d3.sort(patterns.filter(Boolean), (pattern) => -pattern.length).join("|") || "(?!)";
  const edge = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;
  return text.split(new RegExp(`${edge}(${names})${edge}`, "giu")).map((part, index) => {
    // The evidence "US" or "Turkey" is not the word "us" or "turkey".
    const isEvidence = index % 2 && (part !== part.toLowerCase() || evidence.includes(part));
    return isEvidence ? h("mark", part) : part;
  });
}

/** When a feed first gave an item says when it happened, but when an archive was replayed does not. */
export const timeOf = (item) => item.published ?? (item.collection === "live" ? item.first_seen : null);

export function itemRow(view, item) {
  const marked = (part) => highlight(item[part], item[`${part}_matches`], item.evidence);
  const when = timeOf(item);
  const confidence = h(
    "span.confidence",
    { title: "Confidence in the label" },
    item.confidence > 0.99 ? ">99%" : `${Math.round(item.confidence * 100)}%`,
  );
  const label = item.country
    ? h("a.chip", { href: view.countryLink(item.country) }, view.nameOf(item.country), " ", confidence)
    : h("span.chip.none", "No country");
  return h(
    "li.item",
    { "data-id": item.id, "data-story": item.story },
    h("h3", { dir: "auto", lang: item.lang }, outside(item.url, marked(item.title ? "title" : "excerpt"))),
    item.title && item.excerpt
      ? h("p.excerpt", { dir: "auto", lang: item.lang }, marked("excerpt"))
      : null,
    h(
      "div.meta",
      label,
      item.place && h("a.place", { href: view.link("/search", { q: `place:${item.place.id}` }) }, item.place.name),
      item.source ? h("bdi", item.source) : null,
      when ? h("time", { datetime: when }, moment(when)) : h("span", "Undated"),
      item.evidence.length > 0 && h("span.evidence", "Evidence: ", evidenceList(item)),
    ),
    item.copies > 1 && copies(item),
  );
}

const evidenceList = (item) => item.evidence.map((name, index) => [index > 0 && ", ", h("bdi", name)]);

function copies(item) {
  const line = (copy) =>
    h("li", outside(copy.url, h("bdi", copy.source ?? copy.id)), copy.published && ` · ${moment(copy.published)}`);
  const others = item.copies - 1;
  const summary = h("summary", `${number(others)} more ${others === 1 ? "copy" : "copies"}`);
  return h("details.copies", summary, h("ul", item.other_copies.map(line)));
}

/** A panel of the items that match, with "Show more", and a button to load new ones as they come. */
export function itemsPanel(view, title, query, kind) {
  const rows = (page) => page.rows.map((item) => itemRow(view, item));
  const identity = (page) => `${page.total} ${page.rows[0]?.id}`;
  const results = h("div");
  const fresh = h(
    "button.tool.fresh",
    { type: "button", hidden: true, onclick: () => load() },
    "Show new items",
  );
  let shown;

  async function load() {
    const page = await view.get("items", query);
    [shown, fresh.hidden] = [identity(page), true];
    if (!page.rows.length && !page.next)
      return fill(results, hint("No items match. Try a longer period or fewer filters."));
    const list = h("ol.items", rows(page));
    let cursor = page.next;
    const onclick = async () => {
      more.disabled = true;
      try {
        const next = await view.get("items", { ...query, cursor });
        const added = rows(next);
        list.append(...added);
        added[0]?.querySelector("a")?.focus({ preventScroll: true });
        [cursor, more.hidden, more.textContent] = [next.next, !next.next, "Show more"];
      } catch (error) {
        more.textContent = `${error.message} Try again`;
      }
      more.disabled = false;
    };
    const more = h("button.more", { type: "button", hidden: !cursor, onclick }, "Show more");
    const total =
      page.total < COUNT_LIMIT ? count(page.total, "item") : `${number(COUNT_LIMIT)} items or more`;
    const units = query.unit ? `${count(page.units, query.unit)} in ` : "";
    return fill(results, hint(`${units}${total}, newest first. Copies of one story share a row.`), list, more);
  }

  view.onRefresh(async () => (fresh.hidden = identity(await view.get("items", query)) === shown));
  return view.panel({ title, kind, refresh: "never", tools: fresh, download: csv("items", query) }, load);
}
