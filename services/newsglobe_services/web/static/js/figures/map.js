// The world, shaded by coverage.
import { fill, h } from "../core/dom.js";
import { count, number, percent } from "../core/format.js";
import { eventDots } from "./event_dots.js";

const [WIDTH, HEIGHT] = [960, 420];
const SHADES = 6;
const SMALLEST_CLICKABLE_AREA = 22;
const DOT_RADIUS = 3.2;
const LARGEST_DOT_PIXELS = 7;

let atlas, outlines, projection;

/** The countries as GeoJSON features, and a point for each one that has no outline. */
export async function countryShapes() {
  atlas ??= await d3.json(`${location.origin}/static/vendor/countries-50m.json`);
  const shapes = topojson.feature(atlas, atlas.objects.countries).features.filter(({ id }) => id);
  return { shapes, points: atlas.points };
}

/** Each piece of land in these features. */
export const polygonsOf = (features) =>
  features
    .flatMap(({ geometry: { type, coordinates } }) => (type === "Polygon" ? [coordinates] : coordinates))
    .map((coordinates) => ({ type: "Polygon", coordinates }));

/** Each country's path and, if it is too small to hit, where its dot goes. */
async function loadOutlines() {
  const { shapes, points } = await countryShapes();
  const inhabited = { type: "FeatureCollection", features: shapes.filter(({ id }) => id !== "AQ") };
  projection = d3
    .geoEqualEarth()
    .rotate([-11, 0])
    .fitExtent(
      [
        [6, 4],
        [WIDTH - 6, HEIGHT - 4],
      ],
      inhabited,
    );
  const path = d3.geoPath(projection).digits(2);
  const drawn = d3
    .groups(inhabited.features, ({ id }) => id)
    .map(([country, features]) => {
      const polygons = polygonsOf(features);
      const mainland = d3.greatest(polygons, path.area);
      const small = path.area(mainland) < SMALLEST_CLICKABLE_AREA;
      return {
        country,
        path: path({ type: "GeometryCollection", geometries: polygons }),
        middle: path.centroid(mainland),
        dot: small && path.centroid(mainland),
      };
    });
  return [
    ...drawn,
    ...Object.entries(points).map(([country, point]) => ({ country, dot: projection(point) })),
  ];
}

/** Round thresholds, evenly spaced on a log scale, since a few countries get most of the news. */
function thresholds(most) {
  const round = (value) => Number(value.toPrecision(1));
  return [...new Set(d3.range(SHADES).map((step) => round(Math.max(step + 1, most ** (step / SHADES)))))];
}

/** Lets the reader zoom and pan a map of this size, from where it was left, and returns its buttons. */
export function zoomable(view, svg, size, onZoom) {
  const { kept } = view.position;
  const zoom = d3
    .zoom()
    .scaleExtent([1, 24])
    .translateExtent([[0, 0], size])
    .clickDistance(4)
    // At rest, the wheel and one finger scroll the page.
    .filter(
      (event) =>
        event.ctrlKey || event.touches?.length > 1 || (d3.zoomTransform(svg.node()).k > 1 && !event.button),
    )
    .on("zoom", ({ transform }) => onZoom((kept.zoom = transform)));
  svg.call(zoom);
  const { k, x, y } = kept.zoom ?? d3.zoomIdentity;
  // `onZoom` needs the rest of the map, which the caller has still to make.
  if (k > 1) setTimeout(() => svg.call(zoom.transform, new d3.ZoomTransform(k, x, y)));
  const zoomButton = (text, label, factor) =>
    h(
      "button",
      { type: "button", "aria-label": label, onclick: () => svg.transition().call(zoom.scaleBy, factor) },
      text,
    );
  return h("div.zoom", zoomButton("+", "Zoom in", 2), zoomButton("−", "Zoom out", 0.5));
}

/** Returns the figure, `shade(rows)`, which colours it, and `showEvents(rows)`. */
export async function worldMap(view) {
  outlines ??= await loadOutlines();
  let coverage = new Map();
  const svg = d3
    .create("svg")
    .attr("viewBox", [0, 0, WIDTH, HEIGHT])
    .attr("role", "group")
    .attr("aria-label", "World map");
  const layer = svg.append("g");
  const link = (data) =>
    layer
      .append("g")
      .selectAll("a")
      .data(data)
      .join("a")
      .attr("href", ({ country }) => view.countryLink(country))
      .attr("data-country", ({ country }) => country)
      // The ranking beside the map is the keyboard's way to a country; 240 stops here would be a trap.
      .attr("tabindex", -1);
  link(outlines.filter(({ path }) => path))
    .append("path")
    .attr("d", ({ path }) => path);
  const dotLinks = link(outlines.filter(({ dot }) => dot));
  const dots = dotLinks
    .append("circle")
    .attr("r", DOT_RADIUS)
    .attr("cx", ({ dot }) => dot[0])
    .attr("cy", ({ dot }) => dot[1]);

  const buttons = zoomable(view, svg, [WIDTH, HEIGHT], (transform) => {
    layer.attr("transform", transform);
    events.zoom(transform.k);
    dots.attr("r", Math.min(DOT_RADIUS, (LARGEST_DOT_PIXELS * WIDTH) / figure.clientWidth / transform.k));
  });
  const [tip, legend] = [h("div.tip", { hidden: true }), h("figcaption.scale")];
  const figure = h("figure.map", svg.node(), buttons, legend, tip);
  const describe = (country) => {
    const row = coverage.get(country);
    return row ? `${count(row.items, "item")} · ${percent(row.share)}` : "No items";
  };
  const links = layer
    .selectAll("a")
    .on("pointerleave", () => (tip.hidden = true))
    .on("pointermove", (event, { country }) => {
      const [x, y] = d3.pointer(event, figure);
      fill(tip, h("strong", view.nameOf(country)), describe(country)).hidden = false;
      tip.style.translate = `${Math.max(0, Math.min(x + 14, figure.clientWidth - tip.offsetWidth))}px ${y + 16}px`;
    });

  const middles = new Map(outlines.map(({ country, middle, dot }) => [country, middle ?? dot]));
  const locate = ({ place, country }) => (place ? projection([place.lon, place.lat]) : middles.get(country));
  const events = eventDots(view, layer.append("g").attr("class", "event-dots"), locate);

  function shade(rows) {
    coverage = d3.index(rows, ({ country }) => country);
    const steps = thresholds(rows[0]?.items ?? 1);
    const itemsOf = ({ country }) => coverage.get(country)?.items ?? 0;
    links
      .attr("class", (outline) => `shade-${d3.bisect(steps, itemsOf(outline))}`)
      .attr("aria-label", ({ country }) => `${view.nameOf(country)}: ${describe(country)}`);
    // Where dots overlap, the one with more news is on top.
    dotLinks.sort((a, b) => itemsOf(a) - itemsOf(b));
    const key = (from, index) => h(`span.shade-${index}`, number(from), index === steps.length && "+");
    fill(legend, h("b", "Items"), [0, ...steps].map(key));
  }
  return { figure, shade, showEvents: events.show };
}
