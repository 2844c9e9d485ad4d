// Chooses the page for the address, and keeps it current.
import { onChoice } from "./controls/controls.js";
import { address, credentials, download, get } from "./core/api.js";
import { fill, h } from "./core/dom.js";
import { count, number } from "./core/format.js";
import { patch } from "./core/patch.js";
import { View } from "./core/view.js";
import { PAGES } from "./pages.js";
import { welcome } from "./pages/welcome.js";

const REFRESH_MS = 5000;
const WELCOME_REFRESH_MS = 1000;
const PROBE_MS = 8000;
const [main, menu, picker, notice] = ["page", "menu", "collection", "notice"].map((id) =>
  document.getElementById(id),
);

let store, names, view, page;

function navigate(url, { replace = false } = {}) {
  const moved = new URL(url, location).pathname !== location.pathname;
  const focused = document.activeElement.id;
  if (replace) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  show();
  (document.getElementById(focused) ?? main).focus({ preventScroll: true });
  if (moved) scrollTo(0, 0);
}

function chosenCollection() {
  const wanted = new URLSearchParams(location.search).get("collection");
  return wanted ? store.rows.find(({ name }) => name === wanted) : store.rows[0];
}

function show() {
  view?.close();
  view = new View(navigate, chosenCollection(), names);
  // The default collection can change, and a copied link must not.
  if (view.collection) view.remember({});
  const [, section, rest] = location.pathname.match(/^(\/[^/]*)\/?(.*)/);
  page = PAGES.find(({ path }) => path === section);
  const draw = view.collection || page.worksEmpty ? page.draw : welcome;
  const { title, content } = draw(view, decodeURIComponent(rest));
  document.title = `${title} · Newsglobe`;
  fill(main, content);
  const linkTo = (path) => (view.collection ? view.link(path) : path);
  const entry = ({ path, menu: label }) =>
    label && h("a", { href: linkTo(path), "aria-current": path === section && "page" }, label);
  fill(menu, PAGES.map(entry));
  document.querySelector(".brand").href = linkTo("/");
  drawPicker();
}

function drawPicker() {
  const option = ({ name, items }) => h("option", { value: name }, `${name} · ${count(items, "item")}`);
  patch(picker, !view.collection && h("option", { value: "" }, "Choose a collection"), store.rows.map(option));
  picker.value = view.collection?.name ?? "";
  picker.hidden = !store.rows.length;
}

function tell(text) {
  notice.hidden = !text;
  notice.textContent = text ?? "";
}

/** Asks how the store is, and returns whether it has changed. */
async function readStore() {
  const [before, signal] = [store, AbortSignal.timeout(PROBE_MS)];
  const read = (endpoint) => get(endpoint, { limit: 5000 }, signal);
  names ??= new Map((await read("countries")).rows.map((row) => [row.country, row.name]));
  store = await read("collections");
  const catchingUp =
    store.lag > 1000 ? `Catching up: ${number(store.lag)} items to go, so counts are too low.` : null;
  tell(store.problem ?? catchingUp);
  return store.bookmark !== before?.bookmark || store.event_changes !== before?.event_changes;
}

async function refresh() {
  let hasNews = false;
  try {
    hasNews = await readStore();
  } catch (error) {
    tell(`${error.message} What this page shows may be out of date; it keeps trying.`);
  }
  if (!store) return;
  // A page that needs no news stays as it is when the first arrives, with whatever is being typed into it.
  if (!view || (!page.worksEmpty && Boolean(view.collection) !== Boolean(chosenCollection()))) return show();
  view.collection = chosenCollection();
  if (document.activeElement !== picker) drawPicker();
  view.refresh(hasNews);
}

let timer;
async function keepCurrent() {
  if (!document.hidden || !view) await refresh();
  clearTimeout(timer);
  timer = setTimeout(keepCurrent, view?.collection ? REFRESH_MS : WELCOME_REFRESH_MS);
}

onChoice(picker, (collection) => {
  const { start, end, ...kept } = view.parameters;
  // An event belongs to one collection.
  navigate(address(page.path === "/event" ? page.path : location.pathname, { ...kept, collection }));
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='/']:not([download], [rel=external])");
  if (
    !link ||
    !view ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.altKey
  )
    return;
  event.preventDefault();
  navigate(link.getAttribute("href"));
});
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href^='/api/']");
  if (!link || (!link.hasAttribute("download") && !credentials().Authorization)) return;
  event.preventDefault();
  if (!link.hasAttribute("download")) return prompt("For your feed reader, with the token as the password:", link.href);
  link.ariaBusy = "true";
  await download(link.href).catch((error) => alert(`The download failed. ${error.message}`));
  link.ariaBusy = null;
});
document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  main.focus();
});
document.addEventListener("visibilitychange", keepCurrent);
addEventListener("popstate", show);
keepCurrent();
