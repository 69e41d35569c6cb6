// Changes live elements to match new HTML, so that focus, caret, scrolling and typing survive.

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? node.getAttribute("data-pane") ?? node.getAttribute("data-button") ??
      node.getAttribute("data-key") ?? node.getAttribute("id")
    : null;

function keysOfChildren(parent) {
  const keys = new Map();
  for (let child = parent.firstChild; child; child = child.nextSibling) keys.set(child, keyOf(child));
  return keys;
}

const summaryOf = (details) => details.querySelector("summary")?.textContent;

// Whether the visitor, and not the HTML, opened or shut a <details>.
export const toggled = new WeakSet();

function morphAttributes(live, wanted, keep) {
  for (const name of live.getAttributeNames()) {
    if (name !== keep && !wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name);
    if (name !== keep && live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

const drawnValue = (field) =>
  field.options
    ? [...field.options].map((option) => `${option.defaultSelected}${option.value}`).join()
    : `${field.name} ${field.defaultChecked} ${field.defaultValue}`;

function morphField(live, wanted, reset) {
  const changed = reset || drawnValue(live) !== drawnValue(wanted);
  const ticked = live.type === "checkbox" || live.type === "radio";
  // An answer to earlier keystrokes must not undo later ones.
  const typing = live === document.activeElement && live.name === wanted.name && !reset;
  morphAttributes(live, wanted);
  morphChildren(live, wanted, reset);
  if (!changed || live.type === "file") return;
  if (live.options) {
    for (const option of live.options) option.selected = option.defaultSelected;
  } else if (ticked) live.checked = live.defaultChecked;
  else if (!typing) live.value = live.defaultValue;
}

function morphNode(live, wanted, reset) {
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.data !== wanted.data) live.data = wanted.data;
  } else if (live.hasAttribute("data-pane")) {
    // A child pane is drawn by itself.
  } else if (!reset && live.isEqualNode(wanted)) {
    // Nothing to do.
  } else if (live.matches("input, select, textarea")) {
    morphField(live, wanted, reset);
  } else if (live.hasAttribute("data-button")) {
    morphAttributes(live, wanted);
    live.label = [...wanted.childNodes];
  } else {
    const same = toggled.has(live) && (keyOf(live) || summaryOf(live) === summaryOf(wanted));
    if (!same) toggled.delete(live);
    morphAttributes(live, wanted, same ? "open" : null);
    morphChildren(live, wanted, reset);
  }
}

function morphChildren(live, wanted, reset) {
  const [liveKeys, wantedKeys] = [live, wanted].map(keysOfChildren);
  const kept = new Set(wantedKeys.values());
  const keyed = new Map();
  for (const [child, key] of liveKeys) {
    if (key && kept.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  let at = live.firstChild;
  for (const [child, key] of wantedKeys) {
    const match = key ? keyed.get(key) : at && !liveKeys.get(at) ? at : null;
    keyed.delete(key);
    if (match?.nodeName !== child.nodeName) {
      live.insertBefore(child, at);
      continue;
    }
    if (match === at) at = at.nextSibling;
    else live.insertBefore(match, at);
    morphNode(match, child, reset);
  }
  while (at) {
    const next = at.nextSibling;
    at.remove();
    at = next;
  }
}

export function morph(live, html, reset) {
  const template = document.createElement("template");
  template.innerHTML = html.trim();
  morphChildren(live, template.content, reset);
}
