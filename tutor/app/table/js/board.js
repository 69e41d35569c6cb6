// The browser's half of a table. It lays out and moves what Python has drawn, and knows no rule.

import { allowDragging } from "./dragging.js";
import { allowKeys } from "./keys.js";
import { animate, drawArrows, placeCues } from "./motion.js";
import { boxOf, placesOn, wantsStillness } from "./places.js";

const MARGIN = 6;
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

// On the side of its place that is away from the middle of the mat, if there is room.
function placeBeside(note, mat, place) {
  const [at, board] = [place, mat].map((each) => each.getBoundingClientRect());
  note.style.cssText = "left:0;top:0";
  const { left, top, width, height } = note.getBoundingClientRect();
  const [above, below] = [at.top - height - MARGIN, at.bottom + MARGIN];
  const isUpper = at.top + at.bottom < board.top + board.bottom;
  const fits = (y) => y >= 0 && y + height <= Math.min(innerHeight, board.bottom + MARGIN);
  const y = (isUpper ? [above, below] : [below, above]).find(fits) ?? clamp(0, below, innerHeight - height);
  const x = clamp(board.left + MARGIN, (at.left + at.right - width) / 2, board.right - width - MARGIN);
  note.style.cssText = `left:${x - left}px;top:${y - top}px`;
}

// Scrolls no further than it must to show the board, what happened, and the moves.
function bringIntoView(table) {
  const parts = [...table.querySelectorAll(".tutor-table-board, .tutor-happened, .tutor-choices")];
  const boxes = parts.map((part) => [part, part.getBoundingClientRect()]).filter(([, box]) => box.height);
  const [lowest] = boxes.sort(([, a], [, b]) => b.bottom - a.bottom)[0];
  lowest.scrollIntoView({ block: "nearest" });
  parts.find((part) => part.matches(".tutor-table-board")).scrollIntoView({ block: "nearest" });
}

function showLatest(table) {
  const latest = table.querySelector(".tutor-latest");
  const steps = latest.parentElement;
  steps.scrollTop += latest.getBoundingClientRect().top - steps.getBoundingClientRect().top;
}

export function attachBoard(el, signal) {
  // The last drawing: its scene, and a copy and the box of each place.
  let last = null;
  // Whether the visitor has done something at the table since, and the card that they dragged.
  let acted = false;
  let carried = null;
  let frame = 0;
  const position = () => last?.scene.at;

  function refresh() {
    frame = 0;
    const overlay = el.querySelector("[data-scene]");
    if (!overlay) return (last = null);
    const mat = overlay.parentElement;
    const table = mat.closest(".tutor-table");
    const scene = JSON.parse(overlay.dataset.scene);
    const places = placesOn(mat);
    const boxes = new Map([...places].map(([key, place]) => [key, boxOf(place, mat)]));
    const moved = scene.at !== position();
    drawArrows(overlay, scene.arrows, boxes);
    placeCues(overlay, boxes);
    if (moved && last?.mat === mat) {
      for (const each of mat.getAnimations({ subtree: true })) if (each.constructor === Animation) each.finish();
      const follows = scene.since <= position() && position() < scene.at;
      if (follows && !wantsStillness()) animate(overlay, scene, last, { places, boxes }, carried);
      if (acted && table) bringIntoView(table);
      acted = false;
      carried = null;
    }
    // Its box may shrink once the rest of the drawing has come.
    const room = table?.querySelector(".tutor-happened-steps")?.clientHeight;
    if (room && (moved || last.room !== room)) showLatest(table);
    const refused = el.querySelector(".tutor-rebuff")?.dataset.beside;
    for (const [key, place] of places) place.classList.toggle("refused", key === refused);
    for (const note of el.querySelectorAll("[data-beside]")) {
      if (places.has(note.dataset.beside)) placeBeside(note, mat, places.get(note.dataset.beside));
    }
    if (last?.mat !== mat) {
      sizes.disconnect();
      sizes.observe(mat);
    }
    last = { mat, scene, boxes, places: placesOn(mat.cloneNode(true)), room };
    drawings.takeRecords();
  }

  const soon = () => (frame ||= requestAnimationFrame(refresh));
  const sizes = new ResizeObserver(soon);
  const drawings = new MutationObserver((changes) => {
    const isOwn = ({ type, target }) => type === "childList" && target.matches("[data-scene]") && target.querySelector(".ghost");
    if (changes.every(isOwn)) return;
    answered();
    soon();
  });
  drawings.observe(el, { subtree: true, childList: true, attributeFilter: ["data-scene", "data-beside", "data-stamp", "aria-pressed", "open"] });
  signal.addEventListener("abort", () => [sizes, drawings].forEach((observer) => observer.disconnect()));

  function drop(card, onto) {
    const post = el.querySelector("[data-drop]");
    post.dataset.drop = JSON.stringify([position(), card.dataset.spot, onto]);
    carried = card.getAttribute("aria-label");
    post.click();
  }

  el.addEventListener("click", ({ target }) => {
    acted = target.closest(".tutor-stage") !== null;
    if (!target.matches("[data-drop]")) carried = null;
  }, { signal, capture: true });
  const answered = allowDragging(el, signal, drop, position);
  allowKeys(el, signal);
}
