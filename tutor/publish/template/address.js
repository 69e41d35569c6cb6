// A browser keeps progress by host name and port, so another address starts empty.
(() => {
  const note = document.getElementById("page-address");
  const { own, busyPort } = note.dataset;
  const home = new URL(own);
  const isLocal = ["localhost", home.hostname].includes(location.hostname);
  if (!isLocal || location.origin !== `http://${location.hostname}:${home.port}`) return;

  const there = new URL(location);
  there.hostname = home.hostname;
  let kept = [];
  try {
    kept = Object.keys(localStorage);
  } catch {
    // The browser stores nothing here.
  }
  const isOtherName = location.hostname !== home.hostname;
  // Whoever has work under the other name stays with it.
  if (isOtherName && !kept.some((key) => key.startsWith("tutor:"))) {
    stop();
    location.replace(there);
    return;
  }
  const told = "tutor-address-told";
  if (kept.includes(told) || !(isOtherName || busyPort)) return;
  note.querySelector(isOtherName ? "[data-name]" : "[data-port]").hidden = false;
  note.querySelector("a").href = there;
  note.querySelector("button").addEventListener("click", () => {
    note.hidden = true;
    localStorage.setItem(told, "1");
  });
  note.hidden = false;
})();
