// The pages of the site. They change in place, so that progress lasts even with no storage.
const site = JSON.parse(document.getElementById("contents").textContent);
const games = new Map(site.games);
const scenarios = site.scenarios.map(([id, game, kind, starts, aliases]) => ({ id, game, kind, starts, names: [id, ...aliases] }));
const main = document.getElementById("tutor-main");
const loads = new Map();
let address = new URLSearchParams(location.search);
let game = site.games[0][0];
let table = null;
let lastMove = 0;

function load(path) {
  if (!loads.has(path)) {
    loads.set(path, new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = path;
      script.onload = () => resolve(script.data);
      script.onerror = () => {
        loads.delete(path);
        reject(new Error("Part of the site could not be loaded. Check your connection and try again, or reload the page."));
      };
      document.head.append(script);
    }));
  }
  return loads.get(path);
}

function tell(message, isError = false) {
  const toast = document.querySelector(".tutor-toast");
  toast.classList.toggle("tutor-toast-error", isError);
  toast.hidden = !message;
  toast.firstElementChild.textContent = message;
}

function announce(message) {
  document.querySelector(".tutor-voice").textContent = message;
}

function remember(how) {
  try {
    history[how](null, "", `?${address.toString().replaceAll("%2F", "/")}`);
  } catch {
    // A sandboxed frame may not change its address; the page works without that.
  }
}

function paintStars(element, count) {
  element.textContent = "★".repeat(count) + "☆".repeat(3 - count);
  element.setAttribute("aria-label", `${count} of 3 stars`);
}

function paintProgress() {
  const saved = progress.stars();
  const course = scenarios.filter((each) => each.game === game && each.kind !== "ruling");
  const stars = new Map(course.map(({ id, names }) => [id, Math.max(...names.map((name) => saved.get(name) ?? 0))]));
  const done = [...stars.values()].filter(Boolean).length;
  for (const each of document.querySelectorAll("[data-done]")) each.textContent = course.length ? `${done} of ${course.length} done` : "";
  for (const bar of main.querySelectorAll("progress")) Object.assign(bar, { max: course.length || 1, value: done });
  for (const each of main.querySelectorAll("[data-stars]")) {
    paintStars(each, stars.get(each.dataset.stars));
    each.closest("a").classList.toggle("done", stars.get(each.dataset.stars) > 0);
  }
  const next = course.find(({ id }) => !stars.get(id));
  for (const link of done && next ? main.querySelectorAll("[data-continue]") : []) {
    link.href = `?scenario=${encodeURIComponent(next.id)}`;
    link.firstElementChild.textContent = "Continue the course";
    main.querySelector("[data-first]")?.remove();
  }
  for (const note of main.querySelectorAll("[data-unstored]")) note.hidden = progress.isStored();
}

function pageName(scenario) {
  const page = address.get("page");
  if (scenario) return "learn";
  if (address.get("view") === "summary") return "summary";
  if (!page || address.has("scenario")) return "home";
  // The live app's other pages lead to the one that says where to find them.
  return Object.hasOwn(games.get(game), page) ? page : "live";
}

async function open(moveFocus = true) {
  const asked = address;
  const wanted = asked.get("scenario")?.toLowerCase();
  const scenario = scenarios.find(({ id }) => id.toLowerCase() === wanted) ?? scenarios.find(({ names }) => names.some((name) => name.toLowerCase() === wanted));
  game = scenario?.game ?? (games.has(asked.get("game")) ? asked.get("game") : game);
  const page = pageName(scenario);
  const data = await load(scenario ? (scenario.starts[Number(asked.get("reading"))] ?? scenario.starts[0]) : games.get(game)[page]);
  if (asked !== address) return;
  tell(wanted !== undefined && !scenario ? `This site has no scenario “${asked.get("scenario").slice(0, 200)}”. Pick one under Learn.` : "", true);
  main.innerHTML = scenario ? data.page : data;
  table = scenario ? new Table(main.firstElementChild, scenario.id, data) : null;
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · ${site.title}`;
  for (const link of document.querySelectorAll("[data-page]")) {
    link.href = `?page=${link.dataset.page}&game=${game}`;
    link.ariaCurrent = link.dataset.page === (page === "summary" ? "rules" : page) ? "page" : null;
  }
  document.querySelector("select[name=game]").value = game;
  paintProgress();
  startSearch(main);
  if (moveFocus) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
  await table?.restore(asked.getAll("move"));
}

function go(query) {
  address = new URLSearchParams(query);
  remember("pushState");
  return open();
}

function listen(target, kind, handle) {
  target.addEventListener(kind, async (event) => {
    try {
      await handle(event);
    } catch (error) {
      tell(error.message, true);
    }
  });
}

listen(document, "click", (event) => {
  const link = event.target.closest("a[href^='?']");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    return go(link.getAttribute("href"));
  }
  const button = event.target.closest("button");
  if (!button || button.ariaDisabled === "true") return;
  if (button.dataset.do === "dismiss") return tell("");
  if (button.dataset.do === "print") return print();
  if (button.dataset.do === "download") return progress.download();
  // The second click of a double click would land on a button of the next position.
  if (event.detail > 1 && button.dataset.move !== undefined && event.timeStamp - lastMove < 250) return;
  if (button.dataset.move !== undefined) lastMove = event.timeStamp;
  return table?.click(button);
});

listen(document, "change", async ({ target }) => {
  if (target.name === "game") {
    const page = table ? "learn" : pageName();
    await go({ page, game: target.value });
  } else if (target.name === "progress" && target.files.length) {
    await progress.upload(target.files[0]).finally(() => (target.value = ""));
    paintProgress();
    tell("Your progress is loaded. Each lesson keeps its best stars.");
  }
});

listen(window, "popstate", () => {
  const now = new URLSearchParams(location.search);
  if (now.toString() === address.toString()) return;
  address = now;
  return open();
});
listen(window, "storage", paintProgress);
listen(document, "keydown", ({ key }) => key === "Escape" && table?.choose(""));
open(false).catch((error) => tell(error.message, true));
