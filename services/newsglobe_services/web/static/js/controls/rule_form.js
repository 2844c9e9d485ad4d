// The form for a new alert rule, with its preview.
import { send } from "../core/api.js";
import { field, fill, h, hint, select } from "../core/dom.js";
import { count, days } from "../core/format.js";
import { alertList } from "../lists/alerts.js";
import { actionForm } from "./actions.js";
import { queryField, unitField } from "./controls.js";

const TRIGGERS = {
  item: "Each item",
  event: "A new event",
  surge: "A surge",
  digest: "A daily digest",
  health: "A system fault",
};
const EXPLANATIONS = {
  item: "One alert for every new item that matches. Best for a narrow query.",
  event: "One alert for each event with a matching item, once enough independent sources report it.",
  surge: "An alert when far more stories match than usual, within a few hours.",
  digest: "The last day’s top events that match, once a day.",
  health: "An alert when a service stops or every feed fails. The query searches the problem’s text.",
};
const SENSITIVITIES = { low: "Low: only the biggest", medium: "Medium", high: "High" };
// Events are grouped again for every half hour of a preview, which is slow.
const PREVIEW_DAYS = { item: 7, event: 2, surge: 30, digest: 7 };
const PREVIEW_ROWS = 20;
export const DESTINATION_EXAMPLES = "https://…, mailtos://user:password@host, ntfy://topic";

/** `onAdded(rule)` is called with the rule that was added. The address can fill in `q`, `unit` and `trigger`. */
export function ruleForm(view, onAdded) {
  const { unit, trigger, collection } = view.parameters;
  const input = (name, attributes) => h("input", { name, ...attributes });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const options = {
    event: [field("Sources, at least", input("sources", { type: "number", min: 1, value: 5, required: true }))],
    surge: [
      field("Sensitivity", select({ name: "sensitivity" }, Object.entries(SENSITIVITIES), "medium")),
      field("Count", select({ name: "by_country" }, [["false", "Together"], ["true", "By country"]])),
    ],
    digest: [
      field("At", input("at", { type: "time", value: "08:00", required: true })),
      field("Time zone", input("zone", { value: zone, required: true })),
      field("Events", input("top", { type: "number", min: 1, max: 50, value: 10, required: true })),
    ],
  };
  const own = h("div.trigger-options");
  const explanation = hint();
  const previewButton = h("button", { name: "action", value: "preview" }, "Preview");
  const choose = (name) => {
    fill(own, options[name]);
    fill(explanation, EXPLANATIONS[name]);
    previewButton.disabled = !PREVIEW_DAYS[name];
  };
  const chosen = trigger in TRIGGERS ? trigger : view.parameters.q ? "item" : "event";
  choose(chosen);

  const preview = h("div.preview", { "aria-live": "polite" });
  const isArchive = collection && collection !== "live";
  const submit = async ({ action, to, watch, q, ...fields }, form) => {
    const rule = { ...fields, query: q, unit: fields.unit || "item" };
    if (action === "add") {
      const body = { ...rule, collection: watch, to: to.trim() ? [to] : [] };
      onAdded(await view.send("POST", "alerts/rules", { body }));
      form.reset();
      choose(chosen);
      return fill(preview);
    }
    fill(preview, hint("Going through the stored news…"));
    const request = { body: { ...rule, collection }, parameters: { days: PREVIEW_DAYS[rule.trigger] } };
    const found = await send("POST", "alerts/preview", request).finally(() => fill(preview));
    fill(preview, previewOf(view, found));
  };
  const onchange = ({ target }) => choose(target.value);
  const form = actionForm(
    submit,
    queryField(view, "All news. Or: country:SD -football"),
    unitField(unit),
    field("Alert me on", select({ name: "trigger", onchange }, Object.entries(TRIGGERS), chosen)),
    own,
    explanation,
    isArchive && field("Watch", select({ name: "watch" }, [["live", "Live news"], [collection, collection]])),
    field("Name", input("name", { dir: "auto", placeholder: "Optional", maxlength: 200 })),
    field("Also send to", input("to", { autocomplete: "off", placeholder: DESTINATION_EXAMPLES }), "grow"),
    previewButton,
    h("button.primary", { name: "action", value: "add" }, "Add rule"),
  );
  return [form, preview];
}

function previewOf(view, found) {
  if (!found.start) return hint("There is no dated news to try it on yet.");
  const shown = found.total > PREVIEW_ROWS ? ` These are the newest ${PREVIEW_ROWS}.` : "";
  const tried = { start: d3.max([found.start, view.collection?.first_day]), end: found.end };
  return [
    hint(`It would have sent ${count(found.total, "alert")}, ${days(tried)}.${shown}`),
    alertList(view, found.rows.slice(0, PREVIEW_ROWS)),
  ];
}
