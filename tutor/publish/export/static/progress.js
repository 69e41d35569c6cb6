// The reader's stars until the engine runs, in the format of learn/progress.py.

import { scenarios } from "./contents.js";
import { complain } from "./notices.js";
import { isTable, parseJson, store } from "./storage.js";

const PROGRESS_FORMAT = 1;
const NEWER = "A newer release of the tutor saved this progress, so it is left alone.";
const DAMAGED = "This is not a progress file, or it is damaged. Choose one that the tutor saved.";

export function parseProgress(text) {
  const entry = parseJson(text);
  if (isTable(entry) && entry.format > PROGRESS_FORMAT) throw new Error(NEWER);
  const stars = isTable(entry) && entry.format === PROGRESS_FORMAT && isTable(entry.data) && (entry.data.stars ?? {});
  if (!isTable(stars) || !Object.values(stars).every((count) => [1, 2, 3].includes(count))) {
    throw new Error(DAMAGED);
  }
  return entry.data;
}

// Null if the entry is from a newer release, and so may not be written over.
function storedProgress() {
  const text = store.entries().progress;
  try {
    return text === undefined ? {} : parseProgress(text);
  } catch (error) {
    if (error.message === NEWER) {
      complain(NEWER);
      return null;
    }
    const aside = `progress.damaged-${Date.now().toString(16)}`;
    store.keep(aside, text);
    store.keep("progress", null);
    complain(`Your saved progress is damaged, so it starts afresh. The old copy is kept in this browser’s storage as “${aside}”.`);
    return {};
  }
}

// The better of two numbers, and else the first.
function best(ours, theirs) {
  if (typeof ours === "number" && typeof theirs === "number") return Math.max(ours, theirs);
  if (!isTable(ours) || !isTable(theirs)) return ours ?? theirs;
  const [a, b] = [ours, theirs].map((each) => new Map(Object.entries(each)));
  return Object.fromEntries([...a.keys(), ...b.keys()].map((key) => [key, best(a.get(key), b.get(key))]));
}

const fileText = (data) => JSON.stringify({ format: PROGRESS_FORMAT, data });
// What was earned beside an entry that may not be written over.
let unsaved = {};

export const progressText = () => fileText(best(unsaved, storedProgress()));
export const keepsProgress = () => store.read() !== null && !store.passing().length && storedProgress() !== null;

export function mergeProgress(data) {
  const stored = storedProgress();
  if (stored) store.keep("progress", fileText(best(data, stored)));
  else unsaved = best(data, unsaved);
}

// Writes the stars into a page that the app drew for a reader who had none.
export function paintProgress(root, game, status) {
  const { stars = {}, last = {} } = best(unsaved, storedProgress());
  const earned = new Map(Object.entries(stars ?? {}));
  const starsOf = ({ names }) => Math.max(...names.map((name) => earned.get(name) ?? 0));
  const course = scenarios.filter((each) => each.game === game && each.kind !== "ruling");
  const done = course.filter(starsOf);
  if (!done.length) return;
  const tally = (kind) => {
    const count = (list) => list.filter((each) => each.kind === kind).length;
    return count(course) ? `${count(done)} of ${count(course)} ${kind}${count(course) === 1 ? "" : "s"}` : "";
  };
  status.textContent = tally("lesson");

  const byLink = (link) => course.find(({ id }) => id === new URLSearchParams(link.search).get("scenario"));
  for (const link of [...root.querySelectorAll("a.tutor-step")].filter(byLink)) {
    const count = starsOf(byLink(link));
    link.classList.toggle("done", count > 0);
    link.removeAttribute("aria-current");
    link.lastElementChild.outerHTML = `<span class="tutor-stars" role="img" aria-label="${
      count ? `${count} of 3 stars` : "not solved yet"}">${"★".repeat(count)}<i>${"☆".repeat(3 - count)}</i></span>`;
  }
  for (const chip of root.querySelectorAll(".tutor-course header > .tutor-chip")) {
    const [solved, all] = [".done", ""].map((state) => chip.closest("section").querySelectorAll(`.tutor-step${state}`).length);
    chip.textContent = `${solved} of ${all}`;
    chip.classList.toggle("good", solved === all);
    chip.closest("li")?.classList.remove("here");
    chip.closest("li")?.style.setProperty("--done", `${(100 * solved) / all}%`);
  }
  const bar = root.querySelector(".tutor-course-head progress");
  if (bar) {
    bar.value = done.length;
    bar.nextElementSibling.textContent = [tally("lesson"), tally("puzzle")].filter(Boolean).join(" · ");
  }
  const from = Math.max(0, course.findIndex(({ names }) => names.includes(last?.[game])));
  const next = [...course.slice(from), ...course].find((each) => !starsOf(each));
  for (const link of root.querySelectorAll(".tutor-continue, .tutor-start")) {
    link.setAttribute("href", next ? `?scenario=${encodeURIComponent(next.id)}` : `?page=play&game=${game}`);
    link.textContent = next ? "Continue where you left off →" : "Play a whole game →";
    if (link.nextElementSibling?.matches("small")) link.nextElementSibling.remove();
  }
}
