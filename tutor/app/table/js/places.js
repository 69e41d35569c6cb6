// Finds the mat's places by the keys that Python gives them, and measures them.

const PLACES = "[data-spot], [data-row]";

export const placeKey = (place) => place.dataset.spot ?? place.dataset.row;
export const placeAround = (element) => element?.closest(`.mat :is(${PLACES})`);
export const placesOn = (mat) => new Map([...mat.querySelectorAll(PLACES)].map((each) => [placeKey(each), each]));

// The centre and size of a place within the mat, whatever it is doing just now.
export function boxOf(place, mat) {
  const { offsetWidth: w, offsetHeight: h } = place;
  const box = { x: w / 2, y: h / 2, w, h };
  for (let up = place; up && up !== mat; up = up.offsetParent) {
    box.x += up.offsetLeft;
    box.y += up.offsetTop;
  }
  return box;
}

// A picture of a card to move about, which nothing can click or read out.
export function ghostOf(card, { w, h }) {
  const ghost = document.createElement("div");
  ghost.className = `${card.className} ghost`;
  ghost.classList.remove("lit", "ready", "aim", "lifted", "refused", "sideways", "attacker", "target", "helper");
  ghost.append(...[...card.children].filter((part) => !part.matches(".marks")).map((part) => part.cloneNode(true)));
  ghost.style.cssText = `--w:${w}px;--h:${h}px;width:${w}px;height:${h}px;margin:${-h / 2}px 0 0 ${-w / 2}px`;
  return ghost;
}

export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
export const moveTo = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;
export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
