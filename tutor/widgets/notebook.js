// What a screen must do to be a good neighbour in a notebook.

const STORED = "tutor-stored";
// Every view of a widget hears each command. These concern the view; the rest happen once.
const IN_EVERY_VIEW = new Set(["style", "rewind"]);
const viewsOf = new Map();

// Of a widget's views, the one last touched acts for all. Gives a filter for its messages.
export function takeTurns(id, el, signal) {
  const others = () => (viewsOf.get(id) ?? []).filter((view) => view !== el);
  viewsOf.set(id, [...others(), el]);
  for (const type of ["pointerdown", "keydown", "click"]) {
    el.addEventListener(type, () => viewsOf.set(id, [el, ...others()]), { signal, capture: true });
  }
  signal.addEventListener("abort", () => viewsOf.set(id, others()));
  return (message) =>
    viewsOf.get(id)[0] === el
      ? message
      : { ...message, commands: message.commands.filter(([name]) => IN_EVERY_VIEW.has(name)) };
}

// A browser tells other tabs of a change to the storage, but not other widgets on this page.
export function sharedOnPage(store, id) {
  return {
    ...store,
    write(name, text) {
      store.write(name, text);
      dispatchEvent(new CustomEvent(STORED, { detail: { id, name, text } }));
    },
    watch(changed, signal) {
      store.watch(changed, signal);
      addEventListener(STORED, ({ detail }) => {
        if (detail.id !== id) changed(detail.name, detail.text);
      }, { signal });
    },
  };
}

function goToNextCell(cell) {
  const press = (key, keyCode) =>
    cell.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode, bubbles: true, cancelable: true }));
  cell.focus({ preventScroll: true });
  if (cell.nextElementSibling) press("ArrowDown", 40);
  else press("b", 66);
}

// JupyterLab's single keys would delete cells from our buttons, but its Ctrl+S must still save.
export function shareKeys(el, signal) {
  el.dataset.lmSuppressShortcuts = "true";
  addEventListener("keydown", (event) => {
    if (!el.contains(event.target)) return;
    const chord = event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape";
    el.toggleAttribute("data-lm-suppress-shortcuts", !chord);
    const cell = el.closest(".jp-Notebook .jp-Cell");
    if (cell && !chord && event.shiftKey && event.key === "Enter" && !event.target.matches("textarea")) {
      // Running this cell again, as JupyterLab would, throws away the game at its table.
      event.preventDefault();
      event.stopPropagation();
      goToNextCell(cell);
    }
  }, { signal, capture: true });
}
