// Turns what the visitor does into the messages of messages.py.

import { copyText } from "./clipboard.js";
import { takeFocus } from "./commands.js";
import { toggled } from "./morph.js";

const TYPING_PAUSE = 150;

// The second half of a double click, or a held key, would land on whatever was drawn since.
export function ignoreRepeats(listen) {
  const guarded = (event) => event.target.closest(".tutor-slot, [data-once]");
  let last = { timeStamp: -Infinity };
  let beganGuarded = false;
  listen("click", (event) => {
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 12;
    const gap = event.timeStamp - last.timeStamp;
    const again = event.detail > 1 ? gap < 600 : event.pointerType === "touch" && near && gap < 300;
    if (again && (beganGuarded || guarded(event))) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else [last, beganGuarded] = [event, guarded(event)];
  }, true);
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && guarded(event)) event.preventDefault();
  }, true);
}

export function report({ host, el, panes, listen, commands }) {
  const { send } = host;
  const paneAround = (element) => element?.parentElement?.closest("[data-pane]");
  // The nearest pane that listens, and the drawing that the visitor was looking at.
  function route(element, listens) {
    const source = paneAround(element);
    for (let pane = source; pane; pane = paneAround(pane)) {
      const heard = panes.has(pane.dataset.pane) && listens(panes.get(pane.dataset.pane));
      if (!heard) continue;
      const revision = panes.get(source.dataset.pane)?.revision;
      return [{ pane: +pane.dataset.pane, source: +source.dataset.pane, revision }, heard];
    }
    return [];
  }

  function sendForm(kind, element, submitter) {
    const [to] = route(element, (pane) => pane.forms.includes(kind));
    if (!to) return;
    const form = element.closest("form");
    const loose = (field) =>
      !field.form && (field.checked || !["checkbox", "radio", "file"].includes(field.type));
    // Before 16.4, Safari's FormData takes no submitter.
    const pressed = submitter?.name ? [[submitter.name, submitter.value]] : [];
    const fields = form
      ? [...new FormData(form), ...pressed].filter(([, value]) => typeof value === "string")
      : [...paneAround(element).querySelectorAll(":is(input, select, textarea)[name]")]
          .filter(loose).map((field) => [field.name, field.value]);
    const field = (kind === "submit" ? submitter : element)?.name ?? "";
    send({ kind, ...to, form: form?.getAttribute("name") ?? "", field, fields });
  }

  let typed = null;
  let pause;
  function sendTyped() {
    clearTimeout(pause);
    if (typed?.isConnected) sendForm("change", typed);
    typed = null;
  }

  async function upload(input) {
    const [to] = route(input, (pane) => pane.forms.includes("upload"));
    for (const file of to ? [...input.files] : []) {
      const buffers = file.size > host.largestUpload ? [] : [await file.arrayBuffer()];
      send({ kind: "upload", ...to, field: input.name, name: file.name, size: file.size }, buffers);
    }
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.value = "";
  }

  listen("input", ({ target }) => {
    if (target.type === "file") return upload(target);
    if (typed !== target) sendTyped();
    typed = target.name ? target : null;
    clearTimeout(pause);
    if (target.matches("select, [type=checkbox], [type=radio]")) sendTyped();
    else pause = setTimeout(sendTyped, TYPING_PAUSE);
  });
  listen("submit", (event) => {
    event.preventDefault();
    sendTyped();
    sendForm("submit", event.target, event.submitter);
  });
  listen("click", (event) => {
    sendTyped();
    const copier = event.target.closest("[data-copy]");
    if (copier) copyText(copier.dataset.copy).then((done) => send({ kind: "copied", done }));
    const summary = event.target.closest("summary");
    if (summary) toggled.add(summary.parentElement);
    for (let element = event.target; element && element !== el; element = element.parentElement) {
      if (element.getAttribute("aria-disabled") === "true") return;
      const [to, name] = route(element, (pane) =>
        pane.clicks.find((each) => element.hasAttribute(`data-${each}`)));
      const href = element.matches("a") ? element.getAttribute("href") ?? "" : "";
      if (to) {
        if (href || element.matches("button")) event.preventDefault();
        return send({ kind: "click", ...to, name, value: element.getAttribute(`data-${name}`) });
      }
      if (href.startsWith("#")) {
        // The fragment holds the position, so a link within the page must leave it alone.
        event.preventDefault();
        return takeFocus(el.querySelector(`#${CSS.escape(href.slice(1))}`));
      }
      if (href.startsWith("?")) {
        const owned = host.ownsAddress;
        if (owned && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
        event.preventDefault();
        if (owned) commands.push(href);
        return send({ kind: "address", address: href });
      }
      if (element.matches("summary, label, input, select, textarea, button, a")) return;
    }
  });
  listen("keydown", (event) => {
    const { form } = event.target;
    const field = event.target.matches("input:not([type=file], [type=button], [type=submit])");
    if (event.key === "Enter" && form && field && !event.isComposing) {
      // In JupyterLab, Enter in a field does not submit its form by itself.
      event.preventDefault();
      return form.requestSubmit([...form.elements].find((each) => each.type === "submit"));
    }
    if (!["Enter", " "].includes(event.key)) return;
    if (!event.target.matches("[role=button]:not(button, summary)")) return;
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
}
