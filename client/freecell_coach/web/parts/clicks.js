// A double click counts once, but on the board and on buttons that are meant to be pressed again and again.
import { state } from "../store.js";

export function ignoreSecondClicks() {
  let screen = "";
  const watch = (/** @type {MouseEvent} */ event) => {
    const { target, detail } = event;
    if (detail < 2) screen = state.address[0];
    else if (target instanceof Element && target.closest("button, a")) {
      if (screen === state.address[0] && target.closest(".repeats, .table")) return;
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", watch, { capture: true });
}
