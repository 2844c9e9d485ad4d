// The forms that add, import and change feeds.
import { send } from "../core/api.js";
import { card, field, fill, h, hint } from "../core/dom.js";
import { count, moment, number } from "../core/format.js";
import { feedName, groupsOf, readFeeds } from "../lists/feeds.js";
import { headlineRow } from "../lists/headlines.js";
import { actionForm } from "./actions.js";
import { openDialog, suggestions } from "./controls.js";

const FAULTS_SHOWN = 5;

/** A panel that leads from an address, through a preview, to following it; or imports a list. */
export function addFeedPanel(view, title) {
  const result = h("div.feed-result", { "aria-live": "polite" });
  const address = h("input", {
    id: "feed-address",
    name: "url",
    required: true,
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: "example.org",
  });
  const follow = (url) => async (values) => {
    // What is left blank stays as it is, in case the feed is followed already.
    const given = Object.entries(optionsOf(values)).filter(([, value]) => value === true || value.length);
    const feed = await view.send("POST", "feeds", { body: { url, ...Object.fromEntries(given) } });
    fill(result, h("p.good", `Following ${feedName(feed)}. Its news will appear in a few seconds.`));
    address.value = "";
    address.focus();
  };
  const search = async ({ url }) => {
    fill(result, hint("Looking for a feed…"));
    try {
      const found = await send("POST", "feeds/preview", { body: { url } });
      const button = h("button.primary", "Follow");
      fill(result, preview(found), actionForm(follow(url), optionFields(view, "new", found.title), button));
    } catch (error) {
      fill(result);
      throw error;
    }
  };
  const fields = [field("Address of a news site or feed", address, "grow"), h("button.primary", "Preview")];
  return card({ title }, h("div.feed-adding", actionForm(search, fields), importForm(view, result)), result);
}

function preview({ url, title, entries, with_full_text: whole, latest }) {
  const size = count(entries, "entry", "entries");
  const text = whole === entries ? "all" : whole ? number(whole) : "none";
  const entry = (row) => headlineRow(row, row.published && moment(row.published));
  return [
    h("h3", h("bdi", title ?? "Untitled")),
    hint(url, " · ", entries ? `${size}, ${text} with full text` : "no entries just now"),
    h("ul.headlines", latest.map(entry)),
  ];
}

function importForm(view, result) {
  const onchange = () => file.files.length && form.requestSubmit();
  const file = h("input", { type: "file", accept: ".opml,.xml,.txt,.csv", hidden: true, onchange });
  const load = async () => {
    const [body] = file.files;
    // So that choosing the same file again is a change.
    file.value = "";
    const { added, already_followed: known, faults } = await view.send("POST", "feeds/import", { body });
    fill(
      result,
      h("p.good", `Added ${count(added, "feed")}.`, known > 0 && ` Followed already: ${number(known)}.`),
      faults.length > 0 && [
        h("p.error", `Skipped ${count(faults.length, "line")}:`),
        h("ul.problems", faults.slice(0, FAULTS_SHOWN).map((fault) => h("li", fault))),
      ],
    );
  };
  const title = "OPML from a feed reader, or a file with one address a line";
  const form = actionForm(load, h("button", { type: "button", title, onclick: () => file.click() }, "Import OPML…"), file);
  return form;
}

/** Opens a dialog that renames and regroups a feed. */
export function editFeed(view, feed) {
  const save = async (values) => {
    // Only what was changed is sent, so that a feed's own title keeps following the feed.
    const body = optionsOf(values);
    if (values.title === (feed.title ?? "")) delete body.title;
    if (values.groups === feed.groups.join("; ")) delete body.groups;
    await view.send("PATCH", `feeds/${feed.id}`, { body });
    dialog.close();
  };
  const form = actionForm(save, optionFields(view, "edit", "The feed's own", feed), h("button.primary", "Save"));
  const dialog = openDialog(view, { title: "Edit feed", kind: "feed-dialog" }, hint(feed.url), form);
}

function optionFields(view, id, ownTitle, feed = {}) {
  const known = suggestions(`${id}-groups`, readFeeds(view).then(groupsOf));
  const groups = { name: "groups", value: feed.groups?.join("; "), list: known.id, placeholder: "Such as: Wires; News / Europe" };
  return [
    field("Name", h("input", { name: "title", value: feed.title, placeholder: ownTitle, maxlength: 200 }), "grow"),
    field("Groups", h("input", groups), "grow"),
    known,
    h(
      "label.feed-switch",
      h("input", { type: "checkbox", name: "articles", checked: feed.fetch_articles }),
      "Fetch each article's full text",
    ),
  ];
}

const optionsOf = ({ title, groups, articles }) => ({
  title,
  groups: groups.split(";").filter((group) => group.trim()),
  fetch_articles: Boolean(articles),
});
