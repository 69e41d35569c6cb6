// The browser's half of a table. It lays out and moves what Python has drawn, and knows no rule.

import { allowDragging } from "./dragging.js";
import { allowKeys } from "./keys.js";
import { noteContents } from "./layout.js";
import { animate, drawArrows, finishMotion, placeCues } from "./motion.js";
import { boxOf, clamp, placesOn, wantsStillness } from "./places.js";

const MARGIN = 6;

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

function placeNotes(el, mat) {
  for (const place of mat.querySelectorAll(".refused")) place.classList.remove("refused");
  for (const note of el.querySelectorAll("[data-beside]")) {
    const place = placesOn(mat).get(note.dataset.beside);
    if (place && note.matches(".tutor-rebuff")) place.classList.add("refused");
    if (place) placeBeside(note, mat, place);
  }
}

// Scrolls no further than it must to show the board, what happened, and the moves.
function bringIntoView(stage) {
  if (!stage) return;
  const parts = [...stage.querySelectorAll(".tutor-table-board, .tutor-happened, .tutor-choices")];
  const boxes = parts.map((part) => [part, part.getBoundingClientRect()]).filter(([, box]) => box.height);
  if (!boxes.length) return;
  const [lowest] = boxes.sort(([, a], [, b]) => b.bottom - a.bottom)[0];
  lowest.scrollIntoView({ block: "nearest" });
  parts.find((part) => part.matches(".tutor-table-board")).scrollIntoView({ block: "nearest" });
}

function showLatest(steps) {
  const latest = steps.querySelector(".tutor-latest");
  steps.scrollTop += latest.getBoundingClientRect().top - steps.getBoundingClientRect().top;
}

const isGhost = (node) => node.classList?.contains("ghost");
const isMotion = ({ type, addedNodes, removedNodes }) => type === "childList" && [...addedNodes, ...removedNodes].every(isGhost);

export function attachBoard(el, signal) {
  // The last drawing of the mat: its scene, and a copy and the box of each place.
  let last = null;
  // Whether the visitor has done something at the table since, and the card that they dragged.
  let acted = false;
  let carried = null;
  // Whether the mat has changed since it was measured.
  let unmeasured = true;
  let room = 0;
  let frame = 0;
  const position = () => last?.scene.at;

  // All measuring comes before any change, since each turn from one to the other costs a layout.
  function dress(overlay, scene) {
    const mat = overlay.parentElement;
    const continues = scene.at !== position() && last?.mat === mat;
    if (continues) finishMotion(mat);
    const places = placesOn(mat);
    const boxes = new Map([...places].map(([key, place]) => [key, boxOf(place, mat)]));
    const width = overlay.offsetWidth;
    if (continues && acted) bringIntoView(mat.closest(".tutor-stage"));
    placeCues(overlay, boxes, width);
    drawArrows(overlay, scene.arrows, boxes, width);
    const follows = continues && last.places && scene.since <= position() && position() < scene.at;
    if (follows && !wantsStillness()) animate(overlay, scene, last, { places, boxes }, carried);
    if (continues) [acted, carried] = [false, null];
    if (last?.mat !== mat) {
      sizes.disconnect();
      sizes.observe(mat);
    }
    const drawing = (last = { mat, scene, boxes, places: null });
    // Only the next move needs the copies, so this one is shown first.
    requestAnimationFrame(() => setTimeout(() => {
      if (last === drawing && !unmeasured) drawing.places = placesOn(mat.cloneNode(true));
    }));
  }

  function refresh() {
    frame = cancelAnimationFrame(frame) ?? 0;
    noteContents(el);
    const overlay = el.querySelector("[data-scene]");
    if (!overlay) return (last = null);
    const mat = overlay.parentElement;
    // Its box may shrink once the rest of the drawing has come.
    const steps = el.querySelector(".tutor-happened-steps");
    const scene = JSON.parse(overlay.dataset.scene);
    if (steps && (scene.at !== position() || steps.clientHeight !== room)) showLatest(steps);
    room = steps?.clientHeight;
    if (unmeasured || last?.mat !== mat) dress(overlay, scene);
    unmeasured = false;
    placeNotes(el, mat);
    drawings.takeRecords();
  }

  function notice(changes) {
    const drawn = changes.filter((change) => !isMotion(change));
    if (!drawn.length) return;
    unmeasured ||= drawn.some(({ target }) => last?.mat.contains(target));
    answered();
    frame ||= requestAnimationFrame(refresh);
  }

  const drawings = new MutationObserver(notice);
  const sizes = new ResizeObserver(() => {
    unmeasured = true;
    frame ||= requestAnimationFrame(refresh);
  });
  drawings.observe(el.querySelector("[data-pane]"), { subtree: true, childList: true, attributeFilter: ["data-scene", "data-beside", "data-stamp", "aria-pressed", "aria-disabled", "open"] });
  signal.addEventListener("abort", () => [sizes, drawings].forEach((observer) => observer.disconnect()));
  // An update is finished off at once, so that the keyboard is sent to notes that are in place.
  el.addEventListener("tutor-drawn", () => {
    notice(drawings.takeRecords());
    if (frame) refresh();
  }, { signal });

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
