(() => {
  const byId = (id) => document.getElementById(id);

  // Widgets read the theme from the same attribute as in JupyterLab.
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => {
    document.body.dataset.jpThemeLight = String(!dark.matches);
    document.body.dataset.jpThemeName = dark.matches ? "JupyterLab Dark" : "JupyterLab Light";
  };
  dark.addEventListener("change", followTheme);
  followTheme();

  const showLost = (lost) => {
    byId("page-lost").hidden = !lost;
    byId("page-cells").inert = lost;
    document.body.classList.toggle("page-is-lost", lost);
    if (lost) {
      byId("page-loading").hidden = true;
      byId("page-reload").focus({ preventScroll: true });
    }
  };
  byId("page-reload").addEventListener("click", () => location.reload());

  // Voilà says nothing when its socket closes. It does reconnect, so a short gap is forgiven.
  let connected = false;
  let warning = null;
  window.WebSocket = class extends WebSocket {
    constructor(...options) {
      super(...options);
      this.addEventListener("open", () => {
        if (connected) dispatchEvent(new Event("tutor-reconnected"));
        connected = true;
        clearTimeout(warning);
        warning = null;
        showLost(false);
      });
      this.addEventListener("close", () => {
        warning ??= setTimeout(showLost, 1500, true);
      });
    }
  };
  // The kernel may be gone before the socket is ever opened.
  addEventListener("load", () => {
    if (!connected) warning ??= setTimeout(showLost, 45000, true);
  });

  const readConfig = () => JSON.parse(byId("jupyter-config-data")?.textContent ?? "null");
  // The server frees a kernel whose page never connects, so a slow page says that it is coming.
  const coming = setInterval(() => {
    if (connected) return clearInterval(coming);
    const config = readConfig();
    if (config) fetch(`${config.baseUrl}api/kernels/${config.kernelId}`).catch(() => {});
  }, 10000);

  // Voilà frees the kernel on `beforeunload`, which phones do not send.
  addEventListener("pagehide", () => {
    const config = readConfig();
    if (!config) return;
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${config.baseUrl}voila/api/shutdown/${config.kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // ipywidgets polls for a widget for two seconds, and gives up without a last look. On a busy
  // device the widget can arrive during that final sleep, so it is drawn here instead.
  const announced = new Promise((resolve) => {
    addEventListener("tutor-widgets", (event) => resolve(event.detail));
  });
  const drawMissed = async (output) => {
    try {
      await (await announced)(output.dataset.model, output);
    } catch {
      showLost(true);
    }
  };
  const mendMissed = (changes) => {
    for (const { target: node } of changes) {
      if (!node.parentElement?.dataset.model || node.childElementCount) continue;
      if (!node.textContent.endsWith("model not found")) continue;
      drawMissed(node.parentElement);
      node.remove();
    }
  };
  const mending = new MutationObserver(mendMissed);
  addEventListener("DOMContentLoaded", () => {
    for (const output of document.querySelectorAll(".page-output[data-model]")) {
      mending.observe(output, { subtree: true, attributeFilter: ["class"] });
    }
  });

  // Stock sliders and pictures have no name for a screen reader, and no key scrolls a wide table.
  const mendOutputs = () => {
    for (const handle of document.querySelectorAll(".noUi-handle:not([aria-label])")) {
      const label = handle.closest(".widget-slider")?.querySelector(".widget-label");
      handle.setAttribute("aria-label", label?.textContent.trim() || "Slider");
    }
    for (const picture of document.querySelectorAll(".jp-RenderedSVG img:not([alt])")) {
      picture.alt = "Diagram";
    }
    for (const text of document.querySelectorAll(".jp-RenderedHTMLCommon:not([tabindex])")) {
      if (text.scrollWidth > text.clientWidth) text.tabIndex = 0;
    }
  };
  addEventListener("DOMContentLoaded", () => {
    const notebook = document.querySelector(".page-notebook");
    if (notebook) new MutationObserver(mendOutputs).observe(notebook, { childList: true, subtree: true });
  });

  // The loading screen stays until there is something to read.
  const watch = new MutationObserver(() => {
    const drawn = ".page-prose, .page-printed, .page-note, .page-output > .lm-Widget";
    const hasText = (node) => !/^\s*$|^Loading widget|model not found$/.test(node.innerText);
    if (![...byId("page-cells")?.querySelectorAll(drawn) ?? []].some(hasText)) return;
    byId("page-loading").hidden = true;
    watch.disconnect();
  });
  watch.observe(document.body, { childList: true, subtree: true });

  window.voila_heartbeat = () => {};
})();
