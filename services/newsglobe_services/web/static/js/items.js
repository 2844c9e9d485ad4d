// Lists of labelled items.
import { csv } from "./api.js";
import { fill, h, hint, outside } from "./dom.js";
import { count, moment, number } from "./format.js";

const COUNT_LIMIT = 10000;
const SPACED_LETTER = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]";

/** The text with each of `evidence` and `sought` marked, whatever its case and the punctuation inside it. */
export function highlight(text, evidence, sought = []) {
  const group = (phrases) => {
    const patterns = phrases.map((phrase) =>
      phrase
        .match(/[\p{L}\p{M}\p{N}]+\*?/gu)
        ?.join("[^\\p{L}\\p{N}]{0,3}")
        .replaceAll("*", "\\p{L}*"),
    );
    return `(${d3.sort(patterns.filter(Boolean), (pattern) => -pattern.length).join("|") || "(?!)"})`;
  };
  const edge = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;
  const parts = text.split(new RegExp(`${edge}(?:${group(sought)}|${group(evidence)})${edge}`, "giu"));
  return parts.map((part, index) => {
    if (part && index % 3 === 1) return h("mark.sought", part);
    // The evidence "US" or "Turkey" is not the word "us" or "turkey".
    const isEvidence = part && index % 3 === 2 && (part !== part.toLowerCase() || evidence.includes(part));
    return isEvidence ? h("mark", part) : part;
  });
}

/** When a feed first gave an item says when it happened, but when an archive was replayed does not. */
export const timeOf = (item) => item.published ?? (item.collection === "live" ? item.first_seen : null);

export function itemRow(view, item, sought = []) {
  const marked = (text) => highlight(text, item.evidence, sought);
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
    h("h3", { dir: "auto", lang: item.lang }, outside(item.url, marked(item.title || item.excerpt))),
    item.title && item.excerpt
      ? h("p.excerpt", { dir: "auto", lang: item.lang }, marked(item.excerpt))
      : null,
    h(
      "div.meta",
      label,
      item.source ? h("bdi", item.source) : null,
      when ? h("time", { datetime: when }, moment(when)) : h("span", "Undated"),
      item.evidence.length > 0 && h("span.evidence", `Evidence: ${item.evidence.join(", ")}`),
    ),
    item.copies > 1 && copies(item),
  );
}

function copies(item) {
  const line = (copy) =>
    h("li", outside(copy.url, copy.source ?? copy.id), copy.published && ` · ${moment(copy.published)}`);
  const others = item.copies - 1;
  const summary = h("summary", `${number(others)} more ${others === 1 ? "copy" : "copies"}`);
  return h("details.copies", summary, h("ul", item.other_copies.map(line)));
}

/** A panel of the items that match, with "Show more", and a button to load new ones as they come. */
export function itemsPanel(view, title, query, kind) {
  const sought = query.q?.match(/["“][^"”]*["”]|[^\s"“”|]+/g) ?? [];
  const rows = (page) => page.rows.map((item) => itemRow(view, item, sought));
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
    return fill(results, hint(`${total}, newest first. Copies of one story share a row.`), list, more);
  }

  view.onRefresh(async () => (fresh.hidden = identity(await view.get("items", query)) === shown));
  return view.panel({ title, kind, tools: fresh, download: csv("items", query) }, load);
}
