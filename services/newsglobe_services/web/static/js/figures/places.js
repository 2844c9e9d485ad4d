// Where in a country its news happened: a map, and the towns and regions with most items.
import { address, csv } from "../core/api.js";
import { h, hint, table } from "../core/dom.js";
import { count, number } from "../core/format.js";
import { countryShapes, polygonsOf, zoomable } from "./map.js";

const [WIDTH, HEIGHT, MARGIN] = [640, 400, 28];
const [LEAST_RADIUS, LARGEST_RADIUS] = [2.5, 20];
const [DRAWN, NAMED, LISTED] = [1500, 16, 6];
const [LETTER_WIDTH, LINE_HEIGHT] = [6.5, 13];
// An island or exclave smaller than this share of the mainland is in view only if it has news.
const LEAST_LAND_SHARE = 0.25;

export function placesPanel(view, query) {
  const geojson = address("/api/items", { ...query, format: "geojson" });
  const tools = h("a.tool", { href: geojson, download: true, "aria-label": "Items as GeoJSON" }, "GeoJSON");
  const linkTo = ({ id }) => view.link("/search", { ...query, q: `${query.q ?? ""} place:${id}`.trim() });
  let map, drawn;
  return view.panel(
    { title: "Places", kind: "places", tools, download: csv("places", query), seconds: 10 },
    async () => {
      const { rows, items, placed_items: placed } = await view.get("places", { ...query, limit: DRAWN });
      if (!rows.length) return hint("No item in this period names a town or region where it happened.");
      const summary = hint(`${number(placed)} of ${count(items, "item")} say where they happened.`);
      // Drawing the map again would undo the reader's zoom.
      const isZoomed = map && d3.zoomTransform(map.firstChild).k > 1;
      const state = JSON.stringify(rows);
      if (!isZoomed && state !== drawn) [map, drawn] = [await placeMap(view, query.country, rows, linkTo), state];
      const lists = [ranking("Town", "town", rows, linkTo), ranking("Region", "region", rows, linkTo)];
      return [summary, map, h("div.place-lists", lists)];
    },
  );
}

function ranking(heading, kind, rows, linkTo) {
  const top = rows.filter((row) => row.kind === kind).slice(0, LISTED);
  const columns = [
    [heading, (row) => h("a", { href: linkTo(row) }, row.name), "name"],
    ["Items", ({ items }) => number(items), "number"],
  ];
  return top.length > 0 && table(columns, top);
}

function projectionFor(shapes, places) {
  const land = polygonsOf(shapes);
  const least = LEAST_LAND_SHARE * d3.max(land, d3.geoArea);
  const points = { type: "MultiPoint", coordinates: places.map(({ lon, lat }) => [lon, lat]) };
  const [lon, lat] = points.coordinates[0];
  // One town and no outline would leave nothing to fit.
  const around = d3.geoCircle().center([lon, lat]).radius(0.1)();
  const geometries = [...land.filter((polygon) => d3.geoArea(polygon) >= least), points, around];
  const inView = { type: "GeometryCollection", geometries };
  const corners = [
    [MARGIN, MARGIN],
    [WIDTH - MARGIN, HEIGHT - MARGIN],
  ];
  const centre = d3.geoCentroid(inView).map((degrees) => -degrees);
  return d3.geoAzimuthalEqualArea().rotate(centre).clipAngle(90).fitExtent(corners, inView);
}

/** Where the names of the largest towns go at this zoom: on the right, or else on the left, if there is room. */
function nameBoxes(dots, transform) {
  const boxes = [];
  const hasRoom = ({ left, right, y }) =>
    Math.min(left, y, WIDTH - right, HEIGHT - y) > 0 &&
    !boxes.some((other) => left < other.right && other.left < right && Math.abs(y - other.y) < LINE_HEIGHT);
  for (const { point, radius, name } of dots.filter(({ kind }) => kind === "town")) {
    const [x, y] = transform.apply(point);
    const [gap, width] = [radius + 3, LETTER_WIDTH * name.length];
    const box = [
      { name, y, left: x + gap, right: x + gap + width, anchor: "start" },
      { name, y, left: x - gap - width, right: x - gap, anchor: "end" },
    ].find(hasRoom);
    if (box && boxes.push(box) === NAMED) break;
  }
  return boxes;
}

async function placeMap(view, country, rows, linkTo) {
  const { shapes } = await countryShapes();
  const places = d3.sort(
    rows.filter((row) => row.own_items),
    (row) => -row.own_items,
  );
  const own = shapes.filter(({ id }) => id === country);
  const projection = projectionFor(own, places).clipExtent([
    [-2, -2],
    [WIDTH + 2, HEIGHT + 2],
  ]);
  const size = d3.scaleSqrt([0, Math.max(places[0]?.own_items ?? 0, 20)], [0, LARGEST_RADIUS]);
  const dots = places.map((row) => ({
    ...row,
    point: projection([row.lon, row.lat]),
    radius: Math.max(LEAST_RADIUS, size(row.own_items)),
  }));
  const svg = d3
    .create("svg")
    .attr("viewBox", [0, 0, WIDTH, HEIGHT])
    .attr("role", "group")
    .attr("aria-label", "Map of places");
  const land = svg.append("g");
  land
    .selectAll("path")
    .data(shapes)
    .join("path")
    .attr("class", ({ id }) => (id === country ? "shade-1" : "shade-0"))
    .attr("d", d3.geoPath(projection).digits(2));
  const links = svg
    .append("g")
    .selectAll("a")
    .data(dots)
    .join("a")
    .attr("href", linkTo)
    .attr("data-place", ({ id }) => id)
    // The lists under the map are the keyboard's way to a place.
    .attr("tabindex", -1);
  links.append("title").text(({ name, items, own_items: own }) => {
    return `${name}: ${count(items, "item")}${own < items ? `, of which ${number(own)} name no town` : ""}`;
  });
  const circles = links
    .append("circle")
    .attr("class", ({ kind }) => kind)
    .attr("r", ({ radius }) => radius);
  const names = svg.append("g").attr("aria-hidden", "true");

  function draw(transform) {
    land.attr("transform", transform);
    circles.attr("transform", ({ point }) => `translate(${transform.apply(point)})`);
    names
      .selectAll("text")
      .data(nameBoxes(dots, transform))
      .join("text")
      .attr("text-anchor", ({ anchor }) => anchor)
      .attr("x", ({ anchor, left, right }) => (anchor === "start" ? left : right))
      .attr("y", ({ y }) => y + 4)
      .text(({ name }) => name);
  }
  draw(d3.zoomIdentity);
  const caption = "Dots are towns. Rings count the items that name only a region. Places: GeoNames, CC BY 4.0.";
  const buttons = zoomable(view, svg, [WIDTH, HEIGHT], draw);
  return h("figure.map", svg.node(), buttons, h("figcaption.scale", caption));
}
