// Keyword search over what the page already holds, for as long as there is no engine to ask.

const wordsOf = (text) =>
  (text.normalize("NFKD").toLowerCase().match(/[a-z]+-\d+\.\d+|[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.length > 4 ? word.replace(/(ing|ed|es|e|s)$/, "") : word,
  );
const FILLER = new Set(wordsOf("a an and are be can do does for how i if in is it me my of on or the to what when with"));
const MOST_ANSWERS = 8;

// Gives a function that leaves only what matches some words.
export function keywordSearch(root) {
  const list = root.querySelector(".site-answers");
  const items = [...root.querySelectorAll(".site-answer, .rule, .term")].map((element) => ({
    element,
    title: wordsOf(element.querySelector("h2, h3, dt").textContent),
    words: wordsOf(element.dataset.words ?? [...element.querySelectorAll(".id, h3, p, dt, dd")].map((each) => each.textContent).join(" ")),
  }));
  const has = (words, word) => words.some((each) => (/\d/.test(word) ? each === word : each.startsWith(word)));

  // The rules must hold every word. Answers are ranked, and a rare word counts for more.
  function find(query) {
    if (!query.length) return items;
    if (!list) return items.filter((item) => query.every((word) => has(item.words, word)));
    const weights = query.map((word) => Math.log(1 + items.length / (1 + items.filter((item) => has(item.words, word)).length)));
    const sum = (words) => query.reduce((total, word, at) => total + has(words, word) * weights[at], 0);
    const enough = weights.reduce((a, b) => a + b) / 2;
    return items
      .filter((item) => sum(item.words) > enough)
      .map((item) => [sum(item.words) + sum(item.title) / 2, item])
      .sort((a, b) => b[0] - a[0])
      .slice(0, MOST_ANSWERS)
      .map(([, item]) => item);
  }

  const status = Object.assign(document.createElement("p"), { className: "tutor-muted site-found" });
  status.setAttribute("role", "status");
  root.querySelector("input[type=search]").closest("label").after(status);

  function show(words) {
    const query = wordsOf(words).filter((word) => !FILLER.has(word));
    const found = find(query);
    for (const item of items) item.element.hidden = !found.includes(item);
    list?.append(...found.map((item) => item.element));
    for (const section of root.querySelectorAll(".tutor-reference section")) {
      section.hidden = !section.querySelector(":is(.rule, .term):not([hidden])");
    }
    const none = "Nothing here has those words. Try others; the rulebook may not cover it.";
    status.textContent = !query.length ? "" : found.length ? `${found.length} found by keyword.` : none;
  }

  return show;
}
