// The browser's half of screen.py. It draws and reports; it knows no rule of any game.

const PREFIX = "tutor:";
const TYPING_PAUSE = 150;
const FOCUSABLE = "button:not(:disabled), a[href], summary, input, select, textarea";

function readStorage() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((k) => [k.slice(PREFIX.length), localStorage.getItem(k)]));
  } catch {
    return null;
  }
}

async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard API over plain HTTP.
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text });
    area.style.cssText = "position:fixed;top:0;opacity:0";
    document.body.append(area);
    area.select();
    const done = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return done;
  }
}

function takeFocus(element, options) {
  if (!element) return;
  if (!element.matches(FOCUSABLE) && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.focus(options);
}

function commandsFor(el, voice, send) {
  const setAddress = (method) => (href) =>
    history[method](null, "", location.pathname + href.replace(/^\?(?=#|$)/, ""));
  return {
    push: setAddress("pushState"),
    replace: setAddress("replaceState"),
    title: (text) => (document.title = text),
    print: () => window.print(),
    timer: (timer, seconds) => setTimeout(() => send({ kind: "timer", timer }), seconds * 1000),
    copy: async (text) => send({ kind: "copied", done: await copyText(text) }),
    focus: (selector) => takeFocus(el.querySelector(selector)),
    reveal: (selector) => el.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
    rewind: (selector) => el.querySelector(selector)?.scrollTo(0, 0),
    announce(text) {
      voice.append(Object.assign(document.createElement("p"), { textContent: text }));
      while (voice.children.length > 3) voice.firstChild.remove();
    },
    style(name, css) {
      if (document.querySelector(`style[data-tutor="${name}"]`)) return;
      const style = Object.assign(document.createElement("style"), { textContent: css });
      style.dataset.tutor = name;
      document.head.append(style);
    },
    store(name, text) {
      try {
        if (text === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, text);
      } catch {
        send({ kind: "unstored" });
      }
    },
    download(name, base64) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}

// Puts the view of an ipywidgets Button in each slot that names one.
function buttonMounter(manager, signal) {
  const views = new Map();
  signal.addEventListener("abort", () => views.forEach(async (view) => (await view).remove()));

  async function create(id) {
    // A lookup can give up on a model that arrived during its last sleep.
    const model = await manager.get_model(id).catch(() => manager.get_model(id));
    const view = await manager.create_view(model);
    view.trigger("displayed");
    await view.displayed;
    view.send = (content) =>
      model.send({ ...content, stamp: Number(view.el.parentElement?.dataset.stamp) });
    model.once("destroy", () => views.delete(id));
    return view;
  }

  return async (slot) => {
    const id = slot.dataset.button;
    if (!slot.label) {
      slot.label = [...slot.childNodes];
      slot.replaceChildren();
    }
    if (!views.has(id)) views.set(id, create(id));
    const view = await views.get(id);
    if (!slot.isConnected) return;
    view.model.set_state({ description: slot.dataset.description });
    view.el.replaceChildren(...slot.label);
    view.el.removeAttribute("title");
    view.el.setAttribute("aria-label", slot.dataset.description);
    view.el.dataset.move = slot.dataset.move;
    if (view.el.parentElement !== slot) slot.replaceChildren(view.el);
  };
}

// The second half of a double click, or a held key, would land on whatever was drawn since.
function ignoreRepeats(listen) {
  const guarded = (event) => event.target.closest(".tutor-slot, [data-once]");
  let last = { timeStamp: -Infinity };
  listen("click", (event) => {
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 12;
    const gap = event.timeStamp - last.timeStamp;
    const again = event.detail > 1 ? gap < 600 : event.pointerType === "touch" && near && gap < 300;
    if (again && guarded(event)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else last = event;
  }, true);
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && guarded(event)) event.preventDefault();
  }, true);
}

function report({ model, el, panes, listen, send, commands }) {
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
    const fields = form
      ? [...new FormData(form, submitter)].filter(([, value]) => typeof value === "string")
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
      const buffers = file.size > model.get("largest_upload") ? [] : [await file.arrayBuffer()];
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
        const owned = model.get("owns_address");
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

// If this script takes over two seconds to start, as on a slow phone, anywidget drops every later
// message. By now it has started, so messages can go straight to the ipywidgets model beneath.
async function skipStartupCheck(model) {
  const own = await model.widget_manager.get_model(model.get("own_id"));
  const beneath = Object.getPrototypeOf(Object.getPrototypeOf(own));
  own.comm?.on_msg(beneath._handle_comm_msg.bind(own));
}

function render({ model, el, signal }) {
  const panes = new Map();
  const send = (message, buffers) => model.send(message, undefined, buffers);
  const listen = (type, handler, capture) => el.addEventListener(type, handler, { signal, capture });
  el.classList.add("tutor", "tutor-screen");
  // Keeps JupyterLab's single-key shortcuts out of our fields and buttons.
  el.dataset.lmSuppressShortcuts = "true";
  el.innerHTML = '<div class="tutor-pane" data-pane="0"></div>' +
    '<div class="tutor-voice" role="log" aria-live="polite" aria-label="Announcements"></div>';
  const commands = commandsFor(el, el.lastChild, send);
  const mount = buttonMounter(model.widget_manager, signal);

  function draw(element, mounts) {
    const pane = panes.get(element.dataset.pane);
    if (pane && element.drawn !== pane) {
      morph(element, pane.html, pane.reset);
      element.drawn = pane;
      for (const slot of element.querySelectorAll("[data-button]")) mounts.add(slot);
    }
    const own = (child) => child.parentElement.closest("[data-pane]") === element;
    for (const child of [...element.querySelectorAll("[data-pane]")].filter(own)) draw(child, mounts);
  }

  async function update(message) {
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    const around = [];
    for (let up = focused?.parentElement; up && up !== el; up = up.parentElement) around.push(up);
    for (const [id, pane] of Object.entries(message.panes)) {
      if (pane) panes.set(id, pane);
      else panes.delete(id);
    }
    const run = ([name, ...args]) => {
      // A browser may refuse one, as Safari does with rapid changes of address.
      try {
        commands[name](...args);
      } catch (error) {
        console.error(error);
      }
    };
    message.commands.filter(([name]) => name === "style").forEach(run);
    const mounts = new Set();
    draw(el.firstChild, mounts);
    await Promise.allSettled([...mounts].map(mount));
    if (focused && document.activeElement === document.body) {
      const home = around.find((up) => up.isConnected && up.matches("[data-pane]") && up.firstChild);
      const next = home?.querySelector("[data-focus], .tutor-slot button") ?? home;
      takeFocus(focused.isConnected ? focused : next, { preventScroll: true });
    }
    message.commands.forEach(run);
  }

  let queue = Promise.resolve();
  model.on("msg:custom", (message) => {
    queue = queue.then(() => update(message)).catch(console.error);
  });
  ignoreRepeats(listen);
  report({ model, el, panes, listen, send, commands });
  window.addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    send({ kind: "stored", name: key.slice(PREFIX.length), text: newValue });
  }, { signal });
  if (model.get("owns_address")) {
    const moved = () => send({ kind: "address", address: location.href });
    window.addEventListener("popstate", moved, { signal });
  }
  const styles = [...document.querySelectorAll("style[data-tutor]")].map((s) => s.dataset.tutor);
  const greet = () => send({ kind: "hello", address: location.href, storage: readStorage(), styles });
  skipStartupCheck(model).then(greet, greet);
}

// The served page has no other way to the widget manager, and needs it to mend a missed render.
function initialize({ model }) {
  dispatchEvent(new CustomEvent("tutor-widgets", { detail: model.widget_manager }));
}

export default { initialize, render };
