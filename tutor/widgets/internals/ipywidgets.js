// The browser's half of ipywidgets.py: views of Buttons, made outside any Box.

// Gives a function from a slot to the element of the Button that it names.
export function buttonViews(manager, signal) {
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
    if (!views.has(id)) views.set(id, create(id));
    const view = await views.get(id);
    if (slot.isConnected) view.model.set_state({ description: slot.dataset.description });
    return view.el;
  };
}

// Gives a function that draws the widget of an output, as the manager itself would have.
export function outputDrawer(manager) {
  return async (id, output) => {
    const view = await manager.create_view(await manager.get_model(id));
    view.luminoWidget.constructor.attach(view.luminoWidget, output);
  };
}
