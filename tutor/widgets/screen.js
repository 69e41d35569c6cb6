// The browser's half of screen.py: a widget's messages carry the screen's.

import { attachScreen } from "../app/kit/js/screen.js";
import { browserStore } from "../app/kit/js/store.js";
import { attachBoard } from "../app/table/js/board.js";
import { skipStartupCheck } from "./internals/anywidget.js";
import { buttonViews, outputDrawer } from "./internals/ipywidgets.js";
import { sharedOnPage, shareKeys, takeTurns } from "./notebook.js";

function render({ model, el, signal }) {
  const id = model.get("own_id");
  const forThisView = takeTurns(id, el, signal);
  shareKeys(el, signal);
  el.classList.toggle("tutor-widget", !model.get("owns_address"));
  const screen = attachScreen(el, {
    send: (message, buffers) => model.send(message, undefined, buffers),
    button: buttonViews(model.widget_manager, signal),
    store: sharedOnPage(browserStore("tutor:"), id),
    ownsAddress: model.get("owns_address"),
    largestUpload: model.get("largest_upload"),
    mayLose: true,
    signal,
  });
  attachBoard(el, signal);
  model.on("msg:custom", (message) => screen.update(forThisView(message)));
  skipStartupCheck(model).then(screen.greet, screen.greet);
}

// The served page has no other way to the widget manager, and needs it to mend a missed render.
function initialize({ model }) {
  dispatchEvent(new CustomEvent("tutor-widgets", { detail: outputDrawer(model.widget_manager) }));
}

export default { initialize, render };
