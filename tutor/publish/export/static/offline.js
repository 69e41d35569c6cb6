// Has the service worker keep the site, and tells the reader how that stands.

import { edition, home, site } from "./contents.js";
import { engineSize } from "./engine.js";
import { tell } from "./notices.js";

const statusLine = document.getElementById("site-status");
const fetchButton = document.getElementById("site-fetch");
const EDITION_SEEN = `tutor-edition@${new URL(home).pathname}`;
const SNAPSHOT_PAUSE = 1500;
const SNAPSHOT_PATIENCE = 45_000;
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function serviceWorkers() {
  try {
    return site.engine && location.protocol !== "file:" ? navigator.serviceWorker : undefined;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}

export const isKept = () => serviceWorkers()?.controller?.scriptURL === home + site.serviceWorker;

function showStatus(text, button = "") {
  statusLine.textContent = text;
  fetchButton.textContent = button;
  fetchButton.hidden = !button;
}

// Resolves with the worker that is in charge, once any that is being installed has won or failed.
async function inCharge(registration) {
  const coming = registration.active ? registration.waiting : registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resume) => coming.addEventListener("statechange", resume, { once: true }));
  }
  if (!registration.active) throw new Error("The service worker was not installed.");
  return registration.active;
}

function askWorker(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function offerReload() {
  tell("A new version of this site is ready. Your progress and your work are kept.", {
    action: ["Reload", () => location.reload()],
  });
}

function sayIfUpdated() {
  try {
    const seen = localStorage.getItem(EDITION_SEEN);
    localStorage.setItem(EDITION_SEEN, edition);
    if (seen && seen !== edition) tell("This site has been updated. Your progress and your work are kept.");
  } catch {
    // With no storage, nothing was kept that an update could have lost.
  }
}

function watchForUpdates(workers, registration) {
  workers.addEventListener("controllerchange", async () => {
    if (isKept() && (await askWorker(workers.controller)).version !== edition) offerReload();
  });
  // An installed page may stay open for weeks, with no navigation to make the browser look.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  look();
}

export function keepOffline(engine) {
  const workers = serviceWorkers();
  const wasKept = isKept();
  let state = "unasked";
  let watching = false;

  async function keep() {
    if (["keeping", "kept"].includes(state)) return;
    state = "keeping";
    showStatus("Getting ready to work offline…");
    try {
      const registration = await workers.register(site.serviceWorker, { updateViaCache: "none" });
      if (!watching) watchForUpdates(workers, registration);
      watching = true;
      const { version, whole } = await askWorker(await inCharge(registration));
      if (wasKept && version !== edition) offerReload();
      if (!whole) throw new Error("A file is missing.");
    } catch {
      state = "failed";
      return showStatus("This site could not be saved for use offline.", "Try again");
    }
    if (!wasKept) await Promise.race([snapshotMade, pause(SNAPSHOT_PATIENCE)]);
    state = "kept";
    document.documentElement.dataset.offline = "ready";
    showStatus("Ready to work offline.");
    if (!wasKept) tell("This site is now ready to work offline.");
    // Firefox asks the reader, so an embedded lesson does not.
    if (self === top) navigator.storage?.persist?.().catch(() => {});
  }

  const engineReady = new Promise((resolve) => engine.addEventListener("change", () => engine.state === "ready" && resolve()));
  const snapshotMade = engineReady.then(() => pause(SNAPSHOT_PAUSE)).then(() => workers && engine.prepareNextStart());

  function follow() {
    if (state === "kept") return;
    if (engine.obstacle) showStatus(engine.obstacle);
    else if (!workers && engine.state === "ready") showStatus("To work offline, this site needs an https:// address, and a window that is not private.");
    else if (engine.state === "ready" || wasKept) keep();
    else if (engine.state === "idle") showStatus("Not yet saved for use offline.", `Download the whole app (${engineSize()})`);
    else showStatus(engine.note, engine.state === "failed" ? "Try again" : "");
  }

  fetchButton.addEventListener("click", () => (engine.state === "ready" ? keep() : engine.start()));
  addEventListener("online", () => state === "failed" && keep());
  engine.addEventListener("change", follow);
  follow();
  if (wasKept || workers) sayIfUpdated();
}

export function offerInstall() {
  const button = document.getElementById("site-install");
  addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      event.prompt();
    };
  });
}
