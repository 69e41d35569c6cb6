// If a script takes over two seconds to start, as on a slow phone, anywidget drops every later
// message. Once it has started, messages can go straight to the ipywidgets model beneath.
export async function skipStartupCheck(model) {
  const own = await model.widget_manager.get_model(model.get("own_id"));
  const beneath = Object.getPrototypeOf(Object.getPrototypeOf(own));
  own.comm?.on_msg(beneath._handle_comm_msg.bind(own));
}
