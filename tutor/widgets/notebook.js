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

// A notebook's single keys would delete cells from our buttons, but its Ctrl+S must still save.
// Notebook 7 hears a key on its way down the page, so this listens on the window, before that.
export function shareKeys(el, signal) {
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const cell = el.closest(".jp-Notebook .jp-Cell");
    if (!el.contains(target)) return;
    const chord = event.ctrlKey || event.metaKey || event.altKey || key === "Escape";
    // On anything further out, the mark comes too late for shortcuts that match the target itself.
    target.toggleAttribute("data-lm-suppress-shortcuts", !chord);
    if (cell && !chord && event.shiftKey && key === "Enter" && !target.matches("textarea")) {
      // Running this cell again, as the notebook would, throws away the game at its table.
      event.preventDefault();
      event.stopPropagation();
      goToNextCell(cell);
    }
  }, { signal, capture: true });
}
