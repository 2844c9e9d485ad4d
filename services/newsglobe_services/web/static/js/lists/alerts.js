// Alerts as a list, for those that were sent and for a rule's preview.
import { h, outside, withCode } from "../core/dom.js";
import { count, moment } from "../core/format.js";
import { headlineRow } from "./headlines.js";

export const alertList = (view, alerts) =>
  h(
    "ol.items.alerts",
    alerts.map((alert) => alertRow(view, alert)),
  );

function alertRow(view, alert) {
  const { collection, country, event, time } = alert;
  const day = time.slice(0, 10);
  const link = (path, parameters) => view.link(path, { collection, start: day, end: day, ...parameters });
  const [lead] = alert.headlines;
  const isOneItem = alert.headlines.length === 1 && lead.title === alert.title;
  const quote = ({ source, sources, event: id, ...headline }) =>
    headlineRow(headline, source, sources && h("a", { href: link(`/event/${id}`) }, count(sources, "source")));
  return h(
    "li.item",
    { "data-id": alert.id },
    h("h3", { dir: "auto" }, isOneItem ? outside(lead.url, alert.title) : withCommands(alert)),
    h(
      "div.meta",
      h("time", { datetime: time }, moment(time)),
      h("bdi", alert.rule_name),
      isOneItem && lead.source && h("bdi", lead.source),
      country && h("a", { href: link(`/country/${encodeURIComponent(country)}`) }, view.nameOf(country)),
      event && h("a", { href: link(`/event/${event}`) }, "The event"),
    ),
    h("p.excerpt", alert.trigger === "health" ? withCode(alert.reason) : alert.reason),
    !isOneItem && h("ul.headlines", alert.headlines.map(quote)),
  );
}

const withCommands = ({ trigger, title }) => (trigger === "health" ? withCode(title) : title);
