import { actionButton, actionForm } from "../controls/actions.js";
import { heading, popupOf } from "../controls/controls.js";
import { DESTINATION_EXAMPLES, ruleForm } from "../controls/rule_form.js";
import { address, csv, send } from "../core/api.js";
import { card, field, fill, h, hint, shownOf } from "../core/dom.js";
import { ago, count } from "../core/format.js";
import { alertList } from "../lists/alerts.js";

const ALERTS_SHOWN = 50;
const RULES_SHOWN = 200;

export function alerts(view) {
  const { rule, q } = view.parameters;
  const notice = h("div.added", { role: "status" });
  const rules = rulesPanel(view, onAdded);
  function onAdded({ name, destinations }) {
    const secrets = destinations.filter(({ secret }) => secret);
    fill(
      notice,
      h("p.good", "Saved: ", h("bdi", name)),
      secrets.map(({ url, secret }) => h("p", `Requests to ${url} are signed with `, h("code", secret))),
    );
    rules.redraw();
  }
  const [form, preview] = ruleForm(view, onAdded);
  const maker = card({ title: "New rule", kind: "full" }, form, notice, preview);
  const atom = h("a.button", { href: address("/api/alerts/atom", { rule }), rel: "external" }, "Atom feed");
  const lists = [sentPanel(view, rule), rules];
  return {
    title: "Alerts",
    content: [
      heading("Alerts", "Be told of the news that matters, without watching", atom),
      h("div.grid.halves", q === undefined && rule ? [lists, maker] : [maker, lists]),
    ],
  };
}

function sentPanel(view, rule) {
  const tools = rule && h("a.tool", { href: view.changed({ rule: null }) }, "Of all rules");
  const options = { title: "Sent", kind: "last", download: csv("alerts", { rule }), tools, refresh: "always", seconds: 10 };
  return view.panel(options, async () => {
    const { rows, total } = await view.getGlobal("alerts", { rule, limit: ALERTS_SHOWN });
    if (!total) return hint("None yet. Preview shows what a rule would have sent on the stored news.");
    return [alertList(view, rows), shownOf({ rows, total }, "newest")];
  });
}

function rulesPanel(view, onAdded) {
  const change = async (method, route, body) => {
    const answer = await view.send(method, `alerts/rules/${route}`, { body });
    await panel.redraw();
    return answer;
  };
  const ruleRow = (rule) => {
    const addDestination = async ({ to }, form) => {
      popup.close();
      onAdded(await change("POST", `${rule.id}/destinations`, { to: [to] }).catch(reopen));
      form.reset();
    };
    const reopen = (error) => {
      popup.open = true;
      throw error;
    };
    const to = h("input", { name: "to", required: true, autocomplete: "off", placeholder: DESTINATION_EXAMPLES });
    const popup = popupOf(
      h("summary.tool", "Send to…"),
      actionForm(addDestination, field("Address", to, "grow"), h("button.primary", "Add destination")),
    );
    const question = `Remove the rule “${rule.name}”?`;
    const remove = { class: "tool", question, "aria-label": `Remove ${rule.name}` };
    const about = [rule.when, rule.collection !== "live" && `in ${rule.collection}`].filter(Boolean).join(", ");
    return h(
      "li.item",
      { "data-id": rule.id },
      h(
        "div.line",
        h("h3", h("a", { href: view.changed({ rule: rule.id }) }, h("bdi", rule.name))),
        popup,
        actionButton("Remove", () => change("DELETE", rule.id), remove),
      ),
      h("p.meta", h("span", about), rule.query && rule.query !== rule.name && h("code", rule.query)),
      rule.destinations.map((each) => destinationRow(`${rule.id}/destinations/${each.id}`, each, change)),
    );
  };
  const panel = view.panel({ title: "Rules", refresh: "always", seconds: 10 }, async () => {
    const { rows, total } = await view.getGlobal("alerts/rules", { limit: RULES_SHOWN });
    if (!total) return hint("None. Add one above.");
    const rest = total > rows.length && hint(`The first ${rows.length} of ${count(total, "rule")}.`);
    return [h("ul.items.rules", rows.map(ruleRow)), rest];
  });
  return panel;
}

function destinationRow(route, { url, error, waiting, last_delivered }, change) {
  const state = error
    ? h("small.bad", `${waiting ? `${count(waiting, "alert")} waiting` : "Given up"}: ${error}`)
    : h("small", last_delivered ? `Last delivered ${ago(last_delivered)}` : "Nothing sent lately");
  const test = actionButton(
    "Test",
    async () => {
      const button = test.querySelector("button");
      button.textContent = "Test";
      await send("POST", `alerts/rules/${route}/test`);
      button.textContent = "Delivered ✓";
    },
    { class: "tool", "aria-label": `Test ${url}` },
  );
  const remove = { class: "tool", question: `Stop sending to ${url}?`, "aria-label": `Stop sending to ${url}` };
  return h(
    "div.line.destination",
    { "data-id": route },
    h("span", url, state),
    test,
    actionButton("Stop", () => change("DELETE", route), remove),
  );
}
