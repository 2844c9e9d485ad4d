// The words of an image, and the items behind each.
import { bar, h, hint, outside, table } from "./dom.js";
import { count, moment, number } from "./format.js";
import { highlight } from "./items.js";

/** `choose(word)` gives the attributes of a word's link; words that `rival` lacks get a mark. */
export function wordTable(words, choose, rival) {
  const heaviest = d3.max(words, ({ weight }) => Math.abs(weight));
  const link = ({ word }) => [
    h("a.word", choose(word), word),
    rival && !rival.has(word) && h("span.tag", "only here"),
  ];
  return table(
    [
      ["Word", link, "name"],
      ["", ({ weight }) => bar(Math.abs(weight) / heaviest), "grow"],
      ["Weight", ({ weight }) => d3.format(".3r")(weight), "number"],
      [
        h("abbr", { title: "Matching texts that hold the word" }, "In"),
        ({ inside }) => number(inside),
        "number",
      ],
      [
        h("abbr", { title: "Other texts that hold the word" }, "Out"),
        ({ outside }) => number(outside),
        "number",
      ],
    ],
    words,
  );
}

export function examples(word, unit, searchLink) {
  const marked = (text) => highlight(text, [], [word.word]);
  const example = ({ title, text, source, published, url }) =>
    h(
      "li.item",
      h("h3", { dir: "auto" }, outside(url, marked(title ?? text))),
      title && text !== title ? h("p.excerpt", { dir: "auto" }, marked(text)) : null,
      h("div.meta", source && h("bdi", source), published && h("time", moment(published))),
    );
  return [
    hint(
      `“${word.word}” is in ${count(word.inside, `matching ${unit}`)}. `,
      h("a", { href: searchLink }, "Search them all"),
    ),
    h("ol.items", word.examples.map(example)),
  ];
}
