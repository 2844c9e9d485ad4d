// The words of an image, and the items behind each.
import { term } from "../controls/terms.js";
import { bar, h, hint, outside, table } from "../core/dom.js";
import { count, moment, number } from "../core/format.js";
import { highlight } from "./items.js";

/** `choose(word)` gives the attributes of a word's link; words that `rival` lacks get a mark. */
export function wordTable(words, choose, rival) {
  const heaviest = d3.max(words, ({ weight }) => Math.abs(weight));
  const link = ({ word }) => [
    h("a.word", choose(word), h("bdi", word)),
    rival && !rival.has(word) && h("span.tag", "only here"),
  ];
  return table(
    [
      ["Word", link, "name"],
      ["", ({ weight, stability }) => bar(Math.abs(weight) / heaviest, stability), "grow"],
      [term("weight", "Weight"), ({ weight }) => d3.format(".3r")(weight), "number"],
      [term("stability", "Stability"), ({ stability }) => stability.toFixed(2), "number"],
      [term("inside", "In"), ({ inside }) => number(inside), "number"],
      [term("outside", "Out"), ({ outside }) => number(outside), "number minor"],
    ],
    words,
  );
}

/** `searchLink` lists the items that the word's count is of. */
export function examples(word, reply, searchLink) {
  const example = ({ title, text, matches, source, published, url }) => {
    const isExcerpt = title && text !== title;
    return h(
      "li.item",
      h("h3", { dir: "auto" }, outside(url, isExcerpt ? title : highlight(text, matches))),
      isExcerpt ? h("p.excerpt", { dir: "auto" }, highlight(text, matches)) : null,
      h("div.meta", source && h("bdi", source), published && h("time", moment(published))),
    );
  };
  const forms = word.forms.filter((form) => form !== word.word).map((form) => [", “", h("bdi", form), "”"]);
  const shown = word.examples.length < word.inside ? `The newest ${count(word.examples.length, "item")} of them:` : "";
  return [
    hint(
      ["“", h("bdi", word.word), `” is in ${count(word.inside, `matching ${reply.unit}`)}`],
      forms.length ? [", counting its forms", forms[0].with(0, " “"), forms.slice(1), ". "] : ". ",
      // The published method has words of its own, such as "chinas".
      h("a", { href: searchLink }, reply.paper ? "Search for it" : "Search them all"),
    ),
    shown ? hint(shown) : null,
    h("ol.items", word.examples.map(example)),
  ];
}
