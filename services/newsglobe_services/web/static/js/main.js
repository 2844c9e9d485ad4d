// Chooses the page for the address, and keeps it current.
import { address, get } from "./api.js";
import { fill, h } from "./dom.js";
import { count, number } from "./format.js";
import { countries, country } from "./pages/country.js";
import { health } from "./pages/health.js";
import { image } from "./pages/image.js";
import { search } from "./pages/search.js";
import { welcome } from "./pages/welcome.js";
import { world } from "./pages/world.js";
import { View } from "./view.js";

const PAGES = { "/": world, "/country": countries, "/image": image, "/search": search, "/health": health };
const REFRESH_MS = 5000;
const WELCOME_REFRESH_MS = 1000;
const [main, picker, notice] = ["page", "collection", "notice"].map((id) => document.getElementById(id));

let store, names, view;

function navigate(url) {
  const moved = new URL(url, location).pathname !== location.pathname;
  const focused = document.activeElement.id;
  history.pushState(null, "", url);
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
  const [, section, code] = location.pathname.match(/^(\/[^/]*)\/?(.*)/);
  const page = !view.collection && section !== "/health" ? welcome : code ? country : PAGES[section];
  const { title, content } = page(view, decodeURIComponent(code));
  document.title = `${title} · Newsglobe`;
  fill(main, content);
  for (const link of document.querySelectorAll("[data-path]")) {
    link.href = view.collection ? view.link(link.dataset.path) : link.dataset.path;
    link.ariaCurrent = link.dataset.path === section && link.closest("nav") ? "page" : null;
  }
  drawPicker();
}

function drawPicker() {
  const option = ({ name, items }) =>
    h(
      "option",
      { value: name, selected: name === view.collection?.name },
      `${name} · ${count(items, "item")}`,
    );
  fill(picker, !view.collection && h("option", { value: "" }, "Choose a collection"), store.rows.map(option));
  picker.hidden = !store.rows.length;
}

function tell(text) {
  notice.hidden = !text;
  notice.textContent = text ?? "";
}

async function refresh() {
  const before = store;
  names ??= new Map((await get("countries", { limit: 5000 })).rows.map((row) => [row.country, row.name]));
  store = await get("collections", { limit: 5000 });
  const catchingUp =
    store.lag > 1000 ? `Catching up: ${number(store.lag)} items to go, so counts are too low.` : null;
  tell(store.problem ?? catchingUp);
  if (!view || Boolean(view.collection) !== Boolean(chosenCollection())) return show();
  if (document.activeElement !== picker) drawPicker();
  await view.refresh(store.bookmark !== before.bookmark);
}

let timer;
async function keepCurrent() {
  if (!document.hidden || !view)
    await refresh().catch((error) => tell(`${error.message} This page keeps trying.`));
  clearTimeout(timer);
  timer = setTimeout(keepCurrent, view?.collection ? REFRESH_MS : WELCOME_REFRESH_MS);
}

picker.addEventListener("change", () => {
  const { start, end, ...kept } = view.parameters;
  navigate(address(location.pathname, { ...kept, collection: picker.value }));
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
document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  main.focus();
});
document.addEventListener("visibilitychange", keepCurrent);
addEventListener("popstate", show);
keepCurrent();
