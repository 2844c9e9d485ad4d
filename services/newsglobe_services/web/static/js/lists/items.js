// Lists of labelled items.
import { openCorrection } from "../controls/corrections.js";
import { term } from "../controls/terms.js";
import { csv } from "../core/api.js";
import { h, hint, outside } from "../core/dom.js";
import { count, moment, number } from "../core/format.js";

const COUNT_LIMIT = 10000;
const PAGE_ROWS = 25;
const LARGEST_PAGE = 200;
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
const timeOf = (item) => item.published ?? (item.collection === "live" ? item.first_seen : null);

export function itemRow(view, item) {
  const marked = (part) => highlight(item[part], item[`${part}_matches`], item.evidence);
  const when = timeOf(item);
  const confidence = h(
    "span.confidence",
    { title: "Confidence: the estimate that this country is right" },
    item.confidence > 0.99 ? ">99%" : `${Math.round(item.confidence * 100)}%`,
  );
  const label = item.country
    ? h("a.chip", { href: view.countryLink(item.country) }, view.nameOf(item.country), " ", !item.corrected && confidence)
    : h("span.chip.none", "No country");
  return h(
    "li.item",
    { "data-id": item.id },
    h("h3", { dir: "auto", lang: item.lang }, outside(item.url, marked(item.title ? "title" : "excerpt"))),
    item.title && item.excerpt
      ? h("p.excerpt", { dir: "auto", lang: item.lang }, marked("excerpt"))
      : null,
    h(
      "div.meta",
      label,
      item.corrected && h("a.corrected", { href: view.link("/corrections") }, "Corrected"),
      item.place && h("a.place", { href: view.link("/search", { q: `place:${item.place.id}` }) }, item.place.name),
      item.source ? h("bdi", item.source) : null,
      when ? h("time", { datetime: when }, moment(when)) : h("span", "Undated"),
      item.evidence.length > 0 && h("span.evidence", term("evidence", "Evidence"), ": ", evidenceList(item)),
      h("button.tool.correct", { type: "button", onclick: () => openCorrection(view, item) }, "Correct…"),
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
  const unlisted = others - item.other_copies.length;
  const rest = unlisted > 0 && h("li", `And ${number(unlisted)} more: unfold the copies on Search.`);
  return h("details.copies", summary, h("ul", item.other_copies.map(line), rest));
}

/** A panel of the items that match. It keeps itself current, as far down as the reader has loaded it. */
export function itemsPanel(view, title, query, kind) {
  const { kept } = view.position;
  const fold = view.parameters.fold !== "false";
  let newestId;

  async function load() {
    const rows = [];
    // A reader who has gone down the list must not lose its end to rows that arrive on top.
    const arrived = () => (kept.rows ? Math.max(0, rows.findIndex(({ id }) => id === newestId)) : 0);
    const missing = () => (kept.rows ?? PAGE_ROWS) + arrived() - rows.length;
    let page;
    do {
      const limit = Math.min(missing(), LARGEST_PAGE);
      page = await view.get("items", { ...query, fold, limit, cursor: page?.next });
      rows.push(...page.rows);
    } while (page.next && missing() > 0);
    kept.rows &&= kept.rows + arrived();
    newestId = rows[0]?.id;
    return { ...page, rows };
  }

  async function showMore() {
    const shown = panel.querySelectorAll(".item").length;
    kept.rows = shown + PAGE_ROWS;
    await panel.redraw();
    panel.querySelectorAll(".item")[shown]?.querySelector("a")?.focus({ preventScroll: true });
  }

  async function draw() {
    const { rows, total, units, next } = await load();
    if (!rows.length) return hint("No items match. Try a longer period or fewer filters.");
    const items = total < COUNT_LIMIT ? count(total, "item") : `${number(COUNT_LIMIT)} items or more`;
    const within = query.unit ? `${count(units, query.unit)} in ` : "";
    return [
      hint(`${within}${items}, newest first.`, fold && " Copies with one headline share a row."),
      h(
        "ol.items",
        rows.map((item) => itemRow(view, item)),
      ),
      next && h("button.more", { type: "button", onclick: showMore }, "Show more"),
    ];
  }

  const href = view.changed({ fold: fold ? "false" : null });
  const tools = h("a.tool", { id: "fold", href }, fold ? "Unfold copies" : "Fold copies");
  const panel = view.panel({ title, kind, tools, download: csv("items", query) }, draw);
  return panel;
}
