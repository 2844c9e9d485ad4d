// Terms of art, explained where they appear.
import { fill, h } from "../core/dom.js";

const MEANINGS = {
  confidence: "The classifier's estimate that the country is right.",
  constant: "A word that is in at least two thirds of these images.",
  "dead letter": "A record that a service could not handle, and set aside so that the rest could go on.",
  dictionary: "The names learned from the last days of news, each with the countries that it points to.",
  distinctive: "A word that sets the matches of one period, source or country apart from all the other matches.",
  evidence: "The words of the item that counted most for its country.",
  "independent source": "An outlet that wrote its own report. The copies of a wire story count once.",
  inside: "The matching texts that hold the word.",
  lag: "Records that have arrived and that the service has still to handle.",
  "learned from": "The items of the last days that the dictionary counts. The copies of a wire story count once.",
  "learned name": "A person, place or body that recent news mentions with this country far more than with others.",
  outside: "The other texts that hold the word.",
  query: 'Words must all occur. Also: flood* for any ending, "prime minister" for a phrase, iran|iraq for either, -oil to leave out, and country:, place:, source:, group: or lang: with a name.',
  replica: "One running process of a service. Several share its work.",
  rise: "The share now, divided by the usual share. ▲ marks a rise of three items or more that chance does not explain.",
  scheme: "The way in which words are scored. Sparse regression picks a few that together set the matching texts apart; the others score each word alone.",
  share: "The part of all the period's items, about any country or none.",
  stability: "The share of the weight that chance cannot explain. Over 0.5 is firm; near 0, the word rests on a few items. Words are ranked by weight times stability, the solid part of the bar.",
  unit: "The piece of text in which the words must occur together: a whole item, its headline, a paragraph or a sentence.",
  "usual share": "The share in the days with news before the period: four times as many days, and at least 28.",
  weight: "How strongly the word sets the matching texts apart from the others. Compare weights within one image only.",
};

const bubble = document.body.appendChild(h("div.meaning", { popover: true, role: "status" }));

/** `label`, which explains the term `name` when it is pointed at, clicked or pressed. */
export function term(name, label = name) {
  const explain = (event) => {
    event.preventDefault();
    fill(bubble, MEANINGS[name]).showPopover();
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    const x = Math.max(8, Math.min(left, document.documentElement.clientWidth - bubble.offsetWidth - 8));
    bubble.style.translate = `${x + scrollX}px ${bottom + scrollY + 6}px`;
  };
  const onkeydown = (event) => ["Enter", " "].includes(event.key) && explain(event);
  // A real button inside a <label> would take the label from its field.
  const attributes = { role: "button", tabindex: 0, title: MEANINGS[name], onclick: explain, onkeydown };
  return h("span.term", { ...attributes, onblur: () => bubble.hidePopover() }, label);
}
