// Tells style.css what the table holds, as classes of the screen. With `:has()` in their place,
// the browser would search and restyle the whole table several times for each click.

const SIGNS = {
  "with-panels": ".tutor-table-panels > :not(:empty)",
  "with-both-hands": ".both-hands",
  "with-lesson": ".tutor-recall",
  "with-ruling": ".tutor-brief .tutor-cites",
  "with-reading": ".tutor-recall[open], .tutor-definition",
  "with-history": '.tutor-tools > [data-undo][aria-disabled="false"]',
  "with-why-not": ".tutor-why-not",
  "with-drawer": ".tutor-why-not[open], .tutor-drawer",
  "with-card": ".tutor-chosen",
  "with-hints": ".tutor-hints",
  "with-verdict": ".tutor-verdict",
  "with-notice": ".tutor-verdict, .tutor-hints, .tutor-hand-over, .tutor-result",
  "with-remarks": ".tutor-choices .tutor-reason, .tutor-hints, .tutor-hand-over, .tutor-review",
};

export function noteContents(el) {
  const table = el.querySelector(".tutor-table");
  el.classList.toggle("with-table", table !== null);
  for (const [name, sign] of Object.entries(SIGNS)) el.classList.toggle(name, Boolean(table?.querySelector(sign)));
}
