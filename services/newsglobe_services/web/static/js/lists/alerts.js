// Alerts as a list, for those that were sent and for a rule's preview.
import { h, outside, withCode } from "../core/dom.js";
import { count, moment } from "../core/format.js";

export const alertList = (view, alerts) =>
  h(
    "ol.alerts",
    alerts.map((alert) => alertRow(view, alert)),
  );

function alertRow(view, alert) {
  const { collection, country, event, time } = alert;
  const day = time.slice(0, 10);
  const link = (path, parameters) => view.link(path, { collection, start: day, end: day, ...parameters });
  const [lead] = alert.headlines;
  const isOneItem = alert.headlines.length === 1 && lead.title === alert.title;
  return h(
    "li",
    { "data-id": alert.id },
    h("h3", { dir: "auto" }, isOneItem ? outside(webAddress(lead.url), alert.title) : withCommands(alert)),
    h(
      "p.meta",
      h("time", { datetime: time }, `${moment(time)} UTC`),
      h("bdi", alert.rule_name),
      isOneItem && lead.source && h("bdi", lead.source),
      country && h("a", { href: link(`/country/${encodeURIComponent(country)}`) }, view.nameOf(country)),
      event && h("a", { href: link(`/event/${event}`) }, "The event"),
    ),
    h("p.why", alert.trigger === "health" ? withCode(alert.reason) : alert.reason),
    !isOneItem &&
      h(
        "ul",
        alert.headlines.map((headline) => headlineRow(headline, link)),
      ),
  );
}

const headlineRow = ({ title, url, source, event, sources }, link) =>
  h(
    "li",
    outside(webAddress(url), h("bdi", title)),
    source && h("small", h("bdi", source)),
    sources && h("small", h("a", { href: link(`/event/${event}`) }, count(sources, "source"))),
  );

const withCommands = ({ trigger, title }) => (trigger === "health" ? withCode(title) : title);

// An alert has its items' addresses as their feeds gave them.
const webAddress = (url) => (/^https?:\/\//i.test(url ?? "") ? url : null);
