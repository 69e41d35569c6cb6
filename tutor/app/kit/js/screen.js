// The browser's half of screen.py. It draws and reports; it knows no rule of any game.

import { commandsFor, takeFocus } from "./commands.js";
import { markStale, watchLine } from "./line.js";
import { morph } from "./morph.js";
import { ignoreRepeats, report } from "./report.js";

// Moves a slot's label into the button that the host gives for it.
async function mountButton(slot, host) {
  if (!slot.label) {
    slot.label = [...slot.childNodes];
    slot.replaceChildren();
  }
  const button = await host.button(slot);
  if (!slot.isConnected) return;
  const { childNodes } = button;
  const same = slot.label.length === childNodes.length && slot.label.every((node, at) => node.isEqualNode(childNodes[at]));
  if (!same) button.replaceChildren(...slot.label);
  button.removeAttribute("title");
  button.setAttribute("aria-label", slot.dataset.description);
  button.dataset.move = slot.dataset.move;
  if (button.parentElement !== slot) slot.replaceChildren(button);
}

// Makes `el` a view of a screen. The host gives:
//   send(message, buffers)  carries a message to Python, whose answers it passes to `update`
//   button(slot)            the element for a slot of a ButtonPool
//   store                   see store.js
//   ownsAddress, largestUpload, whether its line `mayLose` messages, and a `signal` that ends the view
// It calls `greet` once Python can hear. `el` gets a "tutor-drawn" event before an update's commands.
export function attachScreen(el, given) {
  const line = given.mayLose ? watchLine(given, hello, (stale) => markStale(el, stale)) : null;
  const host = line ? { ...given, send: line.send } : given;
  const { send, store, signal } = host;
  const panes = new Map();
  const listen = (type, handler, capture) => el.addEventListener(type, handler, { signal, capture });
  el.classList.add("tutor", "tutor-screen");
  el.innerHTML = '<div class="tutor-pane" data-pane="0"></div>' +
    '<div class="tutor-voice" role="log" aria-live="polite" aria-label="Announcements"></div>';
  const frame = el.firstChild;
  const commands = commandsFor(el, el.lastChild, host);

  function draw(element, mounts) {
    const pane = panes.get(element.dataset.pane);
    if (pane && element.drawn !== pane) {
      morph(element, pane.html, pane.reset);
      element.drawn = pane;
      const own = (child) => child.parentElement.closest("[data-pane]") === element;
      element.panes = [...element.querySelectorAll("[data-pane]")].filter(own);
      for (const slot of element.querySelectorAll("[data-button]")) mounts.add(slot);
    }
    for (const child of element.panes ?? []) draw(child, mounts);
  }

  async function apply(message) {
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    const around = [];
    for (let up = focused?.parentElement; up && up !== el; up = up.parentElement) around.push(up);
    for (const [id, pane] of Object.entries(message.panes)) {
      if (pane) panes.set(id, pane);
      else panes.delete(id);
    }
    const run = ([name, ...args]) => {
      // One that the browser refuses must not stop the rest.
      try {
        commands[name](...args);
      } catch (error) {
        console.error(error);
      }
    };
    message.commands.filter(([name]) => name === "style").forEach(run);
    const mounts = new Set();
    draw(frame, mounts);
    await Promise.allSettled([...mounts].map((slot) => mountButton(slot, host)));
    el.dispatchEvent(new Event("tutor-drawn"));
    if (focused && document.activeElement === document.body) {
      const home = around.find((up) => up.isConnected && up.matches("[data-pane]") && up.firstChild);
      const next = home?.querySelector("[data-focus], .tutor-slot button") ?? home;
      takeFocus(focused.isConnected ? focused : next, { preventScroll: true });
    }
    message.commands.forEach(run);
    line?.heard(message);
  }

  let queue = Promise.resolve();
  const update = (message) => (queue = queue.then(() => apply(message)).catch(console.error));

  function hello() {
    const sheets = [...document.querySelectorAll(":is(style, link)[data-tutor]")];
    const styles = sheets.flatMap((sheet) => sheet.dataset.tutor.split(" "));
    const utc_offset = -new Date().getTimezoneOffset();
    return { kind: "hello", address: location.href, storage: store.read(), styles, utc_offset };
  }

  ignoreRepeats(listen);
  listen("click", ({ target }) => target.closest(".tutor-slot button") && line?.pressed());
  report({ host, el, panes, listen, commands });
  store.watch((name, text) => send({ kind: "stored", name, text }), signal);
  if (host.ownsAddress) {
    const moved = () => send({ kind: "address", address: location.href });
    addEventListener("popstate", moved, { signal });
  }
  return { update, hello, greet: () => send(hello()) };
}
