// Short lists of headlines, as in an event, an alert or a feed's preview.
import { h, outside } from "../core/dom.js";

/** A row of a `.headlines` list: a link to the article, and a few `notes` on it. */
export function headlineRow({ title, url }, ...notes) {
  const given = notes.filter(Boolean).map((note, index) => [index > 0 && " · ", h("bdi", note)]);
  return h("li", { dir: "auto" }, outside(url, title), " ", h("bdi.meta", { dir: "ltr" }, given));
}
