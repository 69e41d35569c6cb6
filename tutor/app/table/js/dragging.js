// Lets a card be carried across the mat. Python has listed its places in `data-onto`, and rules on
// wherever it is put down.

import { boxOf, ghostOf, moveTo, placeAround, placeKey, placesOn } from "./places.js";

// Pixels: a press that moves less is a tap, and a card that lands this near a lit place is on it.
const SLOP = 7;
const MAGNET = 18;

const targetsOf = (card) => card.dataset.onto.split(" ");

function distance(place, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = place.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

class Carry {
  constructor(card) {
    this.card = card;
    this.mat = card.closest(".mat");
    const places = placesOn(this.mat);
    this.aims = targetsOf(card).map((key) => places.get(key)).filter(Boolean);
    const box = boxOf(card, this.mat);
    this.ghost = ghostOf(card, { w: Math.max(box.w, box.h * 0.7), h: Math.max(box.h, 70) });
    this.ghost.classList.add("carried");
  }

  placeAt(event) {
    const under = placeAround(document.elementFromPoint(event.clientX, event.clientY));
    if (under?.dataset.spot && this.mat.contains(under)) return under;
    const [near] = this.aims.filter((aim) => distance(aim, event) < MAGNET).sort((a, b) => distance(a, event) - distance(b, event));
    return near ?? (this.mat.contains(under) ? under : null);
  }

  // The board may have been drawn again meanwhile, so each step dresses it anew.
  follow(event) {
    const { mat, ghost } = this;
    const over = this.placeAt(event);
    const corner = mat.getBoundingClientRect();
    if (!ghost.isConnected) mat.querySelector("[data-scene]").append(ghost);
    ghost.style.transform = moveTo({ x: event.clientX - corner.left, y: event.clientY - corner.top }, 1.06);
    mat.classList.add("carrying");
    this.card.classList.add("lifted");
    for (const aim of this.aims) {
      aim.classList.add("aim");
      aim.classList.toggle("over", aim.contains(over));
    }
  }

  end() {
    this.mat.classList.remove("carrying");
    this.card.classList.remove("lifted");
    for (const aim of this.aims) aim.classList.remove("aim", "over");
    this.ghost.remove();
  }
}

// `drop(card, key)` reports a card put down, and `position()` names what the board shows.
export function allowDragging(el, signal, drop, position) {
  let press = null;
  let tapped = null;
  let justCarried = false;
  const listen = (target, type, handler) => target.addEventListener(type, handler, { signal, capture: true });
  const letGo = () => {
    press?.carry?.end();
    press = null;
  };

  listen(el, "pointerdown", (event) => {
    letGo();
    const card = event.isPrimary && event.button === 0 && event.target.closest("[data-onto]");
    if (card) press = { card, x: event.clientX, y: event.clientY, position: position() };
  });
  listen(window, "pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (press.position !== position() || !press.card.isConnected) return letGo();
    if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP) press.carry ??= new Carry(press.card);
    press.carry?.follow(event);
  });
  listen(window, "pointerup", (event) => {
    const { card, carry } = press && press.position === position() ? press : {};
    const place = carry?.placeAt(event);
    letGo();
    if (!carry) return;
    tapped = null;
    if (place === card) card.click();
    else if (place) drop(card, placeKey(place));
    // The browser follows a drag with a click on whatever holds both its ends.
    justCarried = true;
    setTimeout(() => (justCarried = false));
  });
  listen(window, "pointercancel", letGo);
  listen(window, "keydown", ({ key }) => key === "Escape" && letGo());
  listen(el, "dragstart", (event) => event.target.closest?.(".mat") && event.preventDefault());
  listen(el, "click", (event) => {
    const place = placeAround(event.target);
    if (justCarried) return event.stopImmediatePropagation();
    if (!place) return;
    // A second tap that comes before the first is drawn would be dropped as late.
    const card = tapped && tapped.position === position() && !tapped.card.matches("[aria-pressed]") && tapped.card;
    tapped = place.matches("[data-onto]:not([aria-pressed])") ? { card: place, position: position() } : null;
    if (card && card.dataset.onto && targetsOf(card).includes(placeKey(place))) {
      event.stopImmediatePropagation();
      tapped = null;
      drop(card, placeKey(place));
    }
  });
  // Called after each drawing, which has answered any tap before it.
  return () => (tapped = null);
}
