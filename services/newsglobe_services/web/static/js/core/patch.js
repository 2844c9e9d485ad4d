// Drawing again without disturbing the reader's scrolling, selection, focus or open rows.

const CONTAINERS = "div.table, table, thead, tbody, tr, ol, ul";

/** Like `fill`, but leaves in place whatever has not changed. Rows are matched by `data-id`, else in order. */
export function patch(element, ...content) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  const nodes = content.flat(Infinity).filter((child) => child != null && child !== false);
  patchChildren(
    element,
    nodes.map((child) => (child instanceof Node ? child : new Text(child))),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return element;
}

function patchChildren(parent, fresh) {
  const idOf = (node) => node.dataset?.id;
  const old = d3.group(
    [...parent.childNodes].filter((node) => !fresh.includes(node)),
    idOf,
  );
  const wanted = fresh.map((node) => (node.parentNode === parent ? node : merge(old.get(idOf(node))?.shift(), node)));
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** Returns the node to show: the old one wherever it can stand for the new. */
function merge(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    if (old.matches(CONTAINERS) && old.cloneNode().isEqualNode(fresh.cloneNode())) {
      patchChildren(old, [...fresh.childNodes]);
      return old;
    }
    for (const [before, after] of d3.zip(foldsOf(old), foldsOf(fresh))) after.open = before.open;
  }
  return old?.isEqualNode(fresh) ? old : fresh;
}

const foldsOf = (element) => (element.matches("details") ? [element] : [...element.querySelectorAll("details")]);
