// What Python may ask of the browser: one function for each `Command` of messages.py.

const FOCUSABLE = "button:not(:disabled), a[href], summary, input, select, textarea";

export function takeFocus(element, options) {
  if (!element) return;
  if (!element.matches(FOCUSABLE) && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.focus(options);
}

export function commandsFor(el, voice, { send, store }) {
  const unstored = new Set();
  const setAddress = (method) => (href) => {
    try {
      history[method](null, "", location.pathname + href.replace(/^\?(?=#|$)/, ""));
    } catch {
      // A sandboxed frame may not change its address, nor Safari too often. The page goes on.
    }
  };
  return {
    push: setAddress("pushState"),
    replace: setAddress("replaceState"),
    title: (text) => (document.title = text),
    print: () => window.print(),
    timer: (timer, seconds) => setTimeout(() => send({ kind: "timer", timer }), seconds * 1000),
    focus: (selector) => takeFocus(el.querySelector(selector)),
    reveal: (selector) => el.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
    rewind: (selector) => el.querySelector(selector)?.scrollTo(0, 0),
    announce(text) {
      voice.append(Object.assign(document.createElement("p"), { textContent: text }));
      while (voice.children.length > 3) voice.firstChild.remove();
    },
    hush: () => voice.replaceChildren(),
    style(name, css) {
      if (document.querySelector(`:is(style, link)[data-tutor~="${name}"]`)) return;
      const style = Object.assign(document.createElement("style"), { textContent: css });
      style.dataset.tutor = name;
      document.head.append(style);
    },
    store(name, text) {
      const before = unstored.size;
      try {
        store.write(name, text);
        unstored.delete(name);
      } catch {
        unstored.add(name);
      }
      if (unstored.size !== before) send({ kind: "unstored", names: [...unstored] });
    },
    download(name, base64) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}
