// In a page that nbconvert wrote, puts each still in the place of its widget.
export function showStills(stills) {
  const type = "application/vnd.jupyter.widget-view+json";
  for (const view of document.querySelectorAll(`script[type="${type}"]`)) {
    const still = stills[JSON.parse(view.textContent).model_id];
    if (!still) continue;
    view.parentElement.className = "jp-RenderedHTMLCommon jp-OutputArea-output";
    view.parentElement.innerHTML = still;
  }
}
