// The board by keyboard: the arrow keys go from place to place, and Escape lets go of a card.

import { boxOf, placeAround } from "./places.js";

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function nearestThatWay(from, [dx, dy], among) {
  const mat = from.closest(".mat");
  const here = boxOf(from, mat);
  const cost = (place) => {
    const { x, y } = boxOf(place, mat);
    const ahead = (x - here.x) * dx + (y - here.y) * dy;
    return ahead < 4 ? Infinity : ahead + 2 * Math.abs((x - here.x) * dy + (y - here.y) * dx);
  };
  return [...mat.querySelectorAll(among)].filter((place) => cost(place) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

export function allowKeys(el, signal) {
  el.addEventListener("keydown", (event) => {
    const table = event.target.closest(".tutor-table");
    if (!table || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") return table.querySelector('[data-spot=""]')?.click();
    const place = placeAround(event.target);
    if (!place || !Object.hasOwn(WAYS, event.key)) return;
    event.preventDefault();
    const way = WAYS[event.key];
    (nearestThatWay(place, way, "button.lit") ?? nearestThatWay(place, way, "button"))?.focus();
  }, { signal });
}
