// Buttons and forms that change something. Each is disabled while it works, and shows why it failed.
import { fill, h, withCode } from "../core/dom.js";

/** A form that calls `work(values, form)` with its fields by name. */
export function actionForm(work, ...content) {
  const problem = h("p.error", { hidden: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaDisabled) return;
    [form.ariaDisabled, problem.hidden] = ["true", true];
    // A panel is not drawn again while one of its fields has the focus.
    event.submitter?.focus();
    try {
      await work(Object.fromEntries(new FormData(form, event.submitter)), form);
    } catch (error) {
      Object.assign(fill(problem, withCode(error.message)), { hidden: false, role: "alert" });
    }
    form.ariaDisabled = null;
  };
  const form = h("form.fields.action", { onsubmit }, content, problem);
  return form;
}

/** A button that calls `work()`, after asking `question` if there is one. The rest are its attributes. */
export function actionButton(label, work, { question, ...attributes } = {}) {
  const form = actionForm(() => (!question || confirm(question)) && work(), h("button", attributes, label));
  form.classList.add("single");
  return form;
}
