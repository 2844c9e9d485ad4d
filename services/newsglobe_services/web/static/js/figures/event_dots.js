// Events on the world map, numbered as in their list.
import { count } from "../core/format.js";
import { eventLink, whereOf } from "../lists/events.js";

const [LEAST_RADIUS, LARGEST_RADIUS] = [8, 14];

/** Draws into `layer`; `locate(event)` gives a point or nothing. Returns `show(events)` and `zoom(factor)`. */
export function eventDots(view, layer, locate) {
  let [events, factor] = [[], 1];
  function draw() {
    const most = d3.max(events, ({ period_sources: sources }) => sources);
    const radius = d3.scaleSqrt([0, most], [LEAST_RADIUS, LARGEST_RADIUS]);
    const dots = events
      .map((event, index) => ({ event, rank: index + 1, at: locate(event)?.map((each) => each * factor) }))
      .filter(({ at }) => at)
      .map((dot) => ({ ...dot, x: dot.at[0], y: dot.at[1], r: radius(dot.event.period_sources) }));
    // Events in one place move apart just enough to be seen, and come back as the reader zooms in.
    d3.forceSimulation(dots)
      .force("x", d3.forceX(({ at }) => at[0]))
      .force("y", d3.forceY(({ at }) => at[1]))
      .force("apart", d3.forceCollide(({ r }) => r))
      .stop()
      .tick(60);
    const links = layer
      .selectAll("a")
      .data(dots, ({ event }) => event.id)
      .join((entering) => {
        const link = entering.append("a").attr("tabindex", -1);
        for (const part of ["title", "circle", "text"]) link.append(part);
        return link;
      })
      .attr("href", ({ event }) => eventLink(view, event))
      .attr("transform", ({ x, y }) => `scale(${1 / factor}) translate(${x} ${y})`);
    links.select("circle").attr("r", ({ r }) => r);
    links.select("text").text(({ rank }) => rank);
    links
      .select("title")
      .text(({ event }) => `${event.headline}\n${whereOf(view, event)} · ${count(event.period_sources, "source")}`);
  }
  return {
    show(rows) {
      events = rows;
      draw();
    },
    zoom(to) {
      factor = to;
      draw();
    },
  };
}
