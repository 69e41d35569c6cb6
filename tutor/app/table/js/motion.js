// Draws a scene (see control/scene.py) over the mat. The board beneath is already the new one,
// so nothing here holds up a click, and the next drawing simply wipes it away.

import { clamp, ghostOf, moveTo } from "./places.js";

const SVG = "http://www.w3.org/2000/svg";
const FLIGHT = 420;
// How long the numbers of a clash stand before a card that fell leaves.
const CLASH = 800;

// The point at which a line from the centre of `box` towards `to` is `share` of the way to its edge.
function towards(box, to, share) {
  const [dx, dy] = [to.x - box.x, to.y - box.y];
  const part = share * Math.min(box.w / 2 / Math.abs(dx), box.h / 2 / Math.abs(dy), 0.45);
  return { x: box.x + dx * part, y: box.y + dy * part };
}

function arrowShape(from, to, width) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const neck = length - Math.min(width * 2.6, length * 0.7);
  const half = [[0, width * 0.2], [neck, width * 0.55], [neck - width * 0.3, width * 1.5]];
  const points = [...half, [length, 0], ...half.map(([x, y]) => [x, -y]).reverse()];
  const shape = document.createElementNS(SVG, "polygon");
  shape.setAttribute("points", points.join(" "));
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  shape.setAttribute("transform", `translate(${from.x} ${from.y}) rotate(${angle})`);
  return shape;
}

export function drawArrows(overlay, arrows, boxes, matWidth) {
  overlay.querySelector("svg")?.remove();
  const layer = document.createElementNS(SVG, "svg");
  const width = clamp(7, matWidth / 60, 11);
  for (const [start, end, kind] of arrows) {
    const place = boxes.get(end);
    const from = start ? boxes.get(start) : place && { x: place.x, y: place.y - place.h / 2 - width * 4.5, w: 1, h: 1 };
    // In a notebook that is out of sight, nothing has a size.
    if (!from?.w || !place?.w) continue;
    // A whole row is entered by the shortest way.
    const slack = place.w > matWidth / 2 ? (place.w - from.w) / 2 : 0;
    const to = { ...place, x: clamp(place.x - slack, from.x, place.x + slack) };
    // A hint goes well inside its place, or it would seem to point at the one next to it.
    const tip = start ? towards(to, from, kind === "hint" ? 0.35 : 0.85) : { x: to.x, y: to.y - to.h / 2 + 3 };
    layer.appendChild(arrowShape(towards(from, to, 0.9), tip, width)).classList.add(kind);
  }
  if (layer.firstChild) overlay.prepend(layer);
}

export function placeCues(overlay, boxes, matWidth) {
  const harmed = new Map();
  const cues = [...overlay.querySelectorAll("[data-at]")].map((cue) => [cue, cue.offsetWidth]);
  for (const [cue, width] of cues) {
    const box = boxes.get(cue.dataset.at);
    if (!box) continue;
    let { x, y } = box;
    if (cue.matches(".harm")) {
      const earlier = harmed.get(box) ?? 0;
      harmed.set(box, earlier + 1);
      x += box.w * 0.36 - earlier * width;
      y += box.h * 0.36;
    } else y -= box.h * 0.08;
    const edge = width / 2;
    cue.style.cssText = `left:${clamp(edge, x, matWidth - edge)}px;top:${y}px;visibility:visible`;
  }
}

function show(overlay, ghost, frames, timing) {
  overlay.insertBefore(ghost, overlay.querySelector("[data-at]"));
  ghost.animate(frames, { fill: "both", easing: "ease-in-out", ...timing }).onfinish = () => ghost.remove();
}

function fly(overlay, [start, end, by], before, now, delay) {
  const ends = [[before, start], [now, end]].map(([mat, key]) => ({ place: mat.places.get(key), box: mat.boxes.get(key) }));
  if (!ends.every(({ box }) => box)) return;
  const cards = ends.filter(({ place }) => place.matches(".tutor-card:not(.empty)"));
  const [model] = cards.sort((a, b) => b.box.w - a.box.w);
  const size = model?.box ?? { w: 40, h: 54 };
  const back = Object.assign(document.createElement("i"), { className: "tutor-card back" });
  const [from, to] = ends.map(({ box }) => moveTo(box, clamp(0.4, Math.min(box.w / size.w, box.h / size.h), 1.2)));
  const lands = cards.includes(ends[1]);
  const stop = by && by !== start && now.boxes.get(by);
  const frames = stop
    ? [from, moveTo(stop), moveTo(stop), to].map((transform, n) => ({ transform, offset: [0, 0.22, 0.72, 1][n] }))
    : [{ transform: from }, { transform: to }];
  frames.at(-2).opacity = 1;
  frames.at(-1).opacity = lands ? 1 : 0.3;
  const timing = stop ? { duration: delay + FLIGHT, delay: 0 } : { duration: FLIGHT, delay };
  show(overlay, ghostOf(model?.place ?? back, size), frames, timing);
  if (lands) ends[1].place.animate({ opacity: [0, 0] }, timing.delay + timing.duration);
}

function shatter(overlay, place, box, delay) {
  const shards = { "-1": "0 0, 55% 0, 42% 40%, 58% 62%, 45% 100%, 0 100%", 1: "55% 0, 100% 0, 100% 100%, 45% 100%, 58% 62%, 42% 40%" };
  for (const [side, outline] of Object.entries(shards)) {
    const shard = ghostOf(place, box);
    shard.style.clipPath = `polygon(${outline})`;
    const fallen = `${moveTo({ x: box.x + side * box.w * 0.35, y: box.y + 26 })} rotate(${side * 32}deg)`;
    const frames = [
      { transform: moveTo(box), filter: "none" },
      { transform: moveTo(box, 1.15), filter: "brightness(2.2)", opacity: 1, offset: 0.2, easing: "ease-in" },
      { transform: fallen, filter: "none", opacity: 0 },
    ];
    show(overlay, shard, frames, { duration: 800, delay, easing: "linear" });
  }
}

// The stylesheet's own animations and transitions run on.
export function finishMotion(mat) {
  for (const each of mat.getAnimations({ subtree: true })) if (each.constructor === Animation) each.finish();
}

// `before` and `now` hold the places and boxes of two drawings. `carried` was dragged there already.
export function animate(overlay, scene, before, now, carried) {
  const clashed = overlay.querySelector("[data-at]") !== null;
  for (const [start, end, kind] of scene.arrows) {
    const [from, to] = [now.boxes.get(start), now.boxes.get(end)];
    if (kind === "hint" || !from || !to || !(clashed || scene.broken.length)) continue;
    const lunge = moveTo({ x: (to.x - from.x) * 0.2, y: (to.y - from.y) * 0.2 });
    now.places.get(start).animate({ transform: ["none", lunge, "none"] }, { duration: 320, easing: "ease-in" });
  }
  for (const key of scene.broken) {
    if (before.places.has(key)) shatter(overlay, before.places.get(key), now.boxes.get(key), 160);
  }
  const wait = clashed ? CLASH : scene.broken.length ? 420 : 0;
  for (const [n, flight] of scene.flights.entries()) {
    const dragged = carried && before.places.get(flight[0])?.getAttribute("aria-label") === carried;
    if (!dragged || flight[2]) fly(overlay, flight, before, now, wait + Math.min(n, 6) * 60);
  }
}
