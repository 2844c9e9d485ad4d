// The pages, in the order of the menu. `_PAGES` in app.py names the same paths.
import { alerts } from "./pages/alerts.js";
import { corrections } from "./pages/corrections.js";
import { country } from "./pages/country.js";
import { event } from "./pages/event.js";
import { feeds } from "./pages/feeds.js";
import { health } from "./pages/health.js";
import { image } from "./pages/image.js";
import { search } from "./pages/search.js";
import { world } from "./pages/world.js";

/**
 * `draw(view, rest)` returns {title, content}; `rest` is what follows the path, as in /country/UA.
 * A page without `menu` is reached by links only. Until the collection has items, the welcome page
 * stands in for any page that is not `worksEmpty`.
 */
export const PAGES = [
  { path: "/", menu: "World", draw: world },
  { path: "/event", menu: "Events", draw: event },
  { path: "/country", menu: "Countries", draw: country },
  { path: "/search", menu: "Search", draw: search },
  { path: "/image", menu: "Word image", draw: image },
  { path: "/alerts", menu: "Alerts", draw: alerts, worksEmpty: true },
  { path: "/feeds", menu: "Feeds", draw: feeds, worksEmpty: true },
  { path: "/corrections", menu: "Corrections", draw: corrections, worksEmpty: true },
  { path: "/health", menu: "Health", draw: health, worksEmpty: true },
];
