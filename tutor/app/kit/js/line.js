// For a line that can lose messages: notices what went unanswered, and has it made good.
// Python's half is resume.py.

const STALE_AFTER = 600;
const FIRST_PING = 1000;
const SLOWEST_PING = 4000;
// What the visitor waits to see the result of.
const AWAITED = ["address", "change", "click", "press", "submit"];
// Saying these twice does no harm, and only the latest about each thing counts. A click that was
// lost is better left to the visitor than made later, unseen.
const subjectOf = ({ kind, pane, form, timer, name }) =>
  ["address", "change", "stored", "timer"].includes(kind) ? JSON.stringify([kind, pane, form, timer, name]) : null;

export function watchLine({ send: carry, signal }, hello, showStale) {
  // Several views of one screen hear each other's answers.
  const view = Math.random().toString(36).slice(2);
  let unanswered = [];
  let tickets = 0;
  // The last update before any gap.
  let seen = null;
  let staleTimer = null;
  let pingTimer = null;

  function ping(delay) {
    pingTimer = setTimeout(() => {
      ping(Math.min(delay * 2, SLOWEST_PING));
      send({ kind: "ping" });
    }, delay);
  }

  function review() {
    if (unanswered.some(({ kind }) => AWAITED.includes(kind))) {
      staleTimer ??= setTimeout(showStale, STALE_AFTER, true);
    } else if (staleTimer !== null) {
      staleTimer = clearTimeout(staleTimer) ?? null;
      showStale(false);
    }
    if (!unanswered.length) pingTimer = clearTimeout(pingTimer) ?? null;
    else if (pingTimer === null) ping(FIRST_PING);
  }

  function send(message, buffers) {
    const subject = subjectOf(message);
    const ticketed = { ...message, ticket: [view, ++tickets] };
    unanswered = [...unanswered.filter((each) => !subject || subjectOf(each) !== subject), ticketed];
    carry(ticketed, buffers);
    review();
  }

  // Call it once an update is drawn.
  function heard({ serial, whole, answers = [] }) {
    const gap = seen !== null && serial !== seen + 1 && !whole;
    if (!gap && (whole || seen !== null)) seen = serial;
    // Messages arrive in order, so any before the one now answered were lost, or their answers were.
    const answered = Math.max(0, ...answers.filter(([from]) => from === view).map(([, number]) => number));
    const numbers = new Set(answers.map(([, number]) => number));
    const lost = unanswered.filter(({ ticket }) => ticket?.[1] < answered && !numbers.has(ticket[1]));
    const pressed = unanswered.filter(({ ticket }) => !ticket);
    unanswered = unanswered.filter(({ ticket }) => ticket?.[1] > answered);
    if (gap && !unanswered.some(({ kind }) => kind === "hello")) send({ ...hello(), seen });
    if (gap) unanswered.push(...pressed);
    for (const message of lost.filter(subjectOf)) send(message);
    review();
  }

  // A host's own button has sent its click by another way. Any update answers that.
  function pressed() {
    unanswered.push({ kind: "press" });
    review();
  }

  for (const type of ["online", "tutor-reconnected"]) {
    addEventListener(type, () => send({ kind: "ping" }), { signal });
  }
  signal.addEventListener("abort", () => [staleTimer, pingTimer].forEach(clearTimeout));
  return { send, heard, pressed };
}

// Greys each pane that only shows things. The fields stay as they are, to be typed in.
export function markStale(el, stale) {
  for (const old of el.querySelectorAll(".tutor-stale")) old.classList.remove("tutor-stale");
  el.querySelector(".tutor-awaiting")?.remove();
  if (!stale) return;
  for (const pane of el.querySelectorAll("[data-pane]")) {
    const typedIn = pane.querySelector(":is(input, select, textarea)[name]");
    if (!typedIn && !pane.closest(".tutor-stale")) pane.classList.add("tutor-stale");
  }
  const note = document.createElement("div");
  note.className = "tutor-awaiting";
  note.innerHTML = '<p role="status">Waiting for the tutor. What is greyed may be out of date.</p>';
  el.prepend(note);
}
