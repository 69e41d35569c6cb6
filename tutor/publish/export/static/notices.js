// The site's own messages. The app's are drawn by the app.

const READING_TIME = 8000;
const place = document.getElementById("site-message");

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const hush = () => place.replaceChildren();

// `action` is a button's label and what it does. A message that has one stays until it is closed.
export function tell(text, { isError = false, action } = {}) {
  const close = element("button", { type: "button", onclick: hush }, "×");
  close.setAttribute("aria-label", "Dismiss this message");
  const act = action && element("button", { type: "button", className: "site-act", onclick: action[1] }, action[0]);
  const className = `tutor-toast${isError ? " tutor-toast-error" : ""}`;
  place.replaceChildren(element("div", { className }, element("p", {}, text), act ?? "", close));
  const shown = place.firstChild;
  if (!isError && !action) setTimeout(() => shown.remove(), READING_TIME);
}

export const complain = (text) => tell(text, { isError: true });

export function hushPassing() {
  if (!place.querySelector(".site-act")) hush();
}
