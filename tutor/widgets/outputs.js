// In a page that nbconvert wrote, puts each still in the place of its widget.
const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

export function showStills(stills) {
  addEventListener("DOMContentLoaded", () => {
    const saved = document.querySelector(`script[type="${STATE}"]`);
    const models = JSON.parse(saved?.textContent ?? "{}").state ?? {};
    // What an Output holds is known only to the page.
    function stillOf(id) {
      const { children = [], outputs = [] } = models[id]?.state ?? {};
      const inside = [
        ...children.map((child) => child.replace("IPY_MODEL_", "")),
        ...outputs.map((output) => output.data?.[VIEW]?.model_id).filter(Boolean),
      ];
      return stills[id] ?? inside.map(stillOf).join("");
    }
    for (const view of document.querySelectorAll(`script[type="${VIEW}"]`)) {
      const still = stillOf(JSON.parse(view.textContent).model_id);
      if (!still) continue;
      view.parentElement.className = "jp-RenderedHTMLCommon jp-OutputArea-output";
      view.parentElement.innerHTML = still;
    }
  });
}
