// WebKit lets a page copy only during a click, so a button holds its text in `data-copy`.

// There is no clipboard API over plain HTTP, and a frame may be refused it.
function copySelection(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.style.cssText = "position:fixed;top:0;opacity:0";
  document.body.append(area);
  area.select();
  const done = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return done;
}

export async function copyText(text) {
  if (!navigator.clipboard) return copySelection(text);
  return navigator.clipboard.writeText(text).then(() => true, () => copySelection(text));
}
