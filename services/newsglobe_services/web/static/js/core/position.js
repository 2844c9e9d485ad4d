// Where the reader was on a page, so that Back and reload return there.
history.scrollRestoration = "manual";

/** `kept` holds the scroll position of this history entry, and whatever else its panels put there. */
export class Position {
  #signal;
  #hasMoved = false;

  constructor(signal) {
    if (!history.state?.entry) history.replaceState({ entry: `position ${Math.random()}` }, "");
    const { entry } = history.state;
    this.#signal = signal;
    this.kept = JSON.parse(sessionStorage.getItem(entry)) ?? {};
    const save = () => sessionStorage.setItem(entry, JSON.stringify({ ...this.kept, scroll: scrollY }));
    signal.addEventListener("abort", save);
    addEventListener("pagehide", save, { signal });
    for (const type of ["wheel", "pointerdown", "keydown"])
      addEventListener(type, () => (this.#hasMoved = true), { signal, passive: true });
  }

  /** Called as each panel fills, since the page is too short until then. The reader's own moves win. */
  restoreScroll() {
    if (this.kept.scroll != null && !this.#hasMoved && !this.#signal.aborted) scrollTo(0, this.kept.scroll);
  }
}
