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

  // The loading screen stays until there is something to read.
  const watch = new MutationObserver(() => {
    const drawn = ".page-prose, .page-printed, .page-note, .page-output > .lm-Widget";
    const hasText = (node) => node.innerText.trim() && node.innerText !== "Loading widget...";
    if (![...byId("page-cells")?.querySelectorAll(drawn) ?? []].some(hasText)) return;
    byId("page-loading").hidden = true;
    watch.disconnect();
  });
  watch.observe(document.body, { childList: true, subtree: true });

  window.voila_heartbeat = () => {};
})();
