// What the export says of this site, in index.html, and the loading of its data.

export const site = JSON.parse(document.getElementById("contents").textContent);
export const edition = document.documentElement.dataset.version;
export const home = new URL(".", location.href).href;
export const games = new Map(site.games);
export const scenarios = site.scenarios.map(([id, game, kind, starts, aliases]) => ({
  id, game, kind, starts, names: [id, ...aliases],
}));

export function findScenario(name) {
  const wanted = name.toLowerCase();
  return (
    scenarios.find(({ id }) => id.toLowerCase() === wanted) ??
    scenarios.find(({ names }) => names.some((each) => each.toLowerCase() === wanted))
  );
}

const loads = new Map();

// Gives undefined if it cannot be had. A script, unlike `fetch`, also loads from a file:// page.
export function loadData(path) {
  if (!loads.has(path)) {
    loads.set(path, new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: path });
      script.onload = script.onerror = () => {
        if (!script.data) loads.delete(path);
        script.remove();
        resolve(script.data);
      };
      document.head.append(script);
    }));
  }
  return loads.get(path);
}

// See fragments.py.
export function htmlOf(fragments, number) {
  const fragment = fragments[number];
  return typeof fragment === "string" ? fragment : fragment.map((n) => htmlOf(fragments, n)).join("");
}
