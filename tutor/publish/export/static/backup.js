// One file of all that the site keeps in this browser.

import { site } from "./contents.js";
import { mergeProgress, parseProgress } from "./progress.js";
import { decodeFile, isTable, parseJson, saveFile, store } from "./storage.js";

const BACKUP_FORMAT = 1;
const LARGEST_BACKUP = 50_000_000;
// Only where the reader last was, which is not worth a question.
const isWhereabouts = (name) => ["game", "lines", "tables"].includes(name);

export function saveBackup() {
  const backup = { format: BACKUP_FORMAT, kind: "backup", site: site.title, entries: store.entries() };
  saveFile("tutor-backup.json", JSON.stringify(backup, null, 1));
}

async function readBackup(file) {
  const backup = file.size > LARGEST_BACKUP ? null : parseJson(decodeFile(await file.arrayBuffer()));
  if (backup?.kind === "backup" && backup.format > BACKUP_FORMAT) {
    throw new Error(`${file.name}: A newer release of the tutor saved this backup, so nothing was changed.`);
  }
  const entries = backup?.kind === "backup" && isTable(backup.entries) && Object.entries(backup.entries);
  if (!entries || entries.some(([, text]) => typeof text !== "string")) {
    throw new Error(`${file.name}: This is not a backup, or it is damaged. Choose a file made by “Save a backup”.`);
  }
  return new Map(entries);
}

// Stars are merged. Nothing else is replaced without asking. Returns what to tell the reader.
export async function restoreBackup(file) {
  const entries = await readBackup(file);
  const progress = entries.has("progress") && parseProgress(entries.get("progress"));
  entries.delete("progress");
  const here = new Map(Object.entries(store.entries()));
  const differing = [...entries.keys()].filter(
    (name) => here.has(name) && here.get(name) !== entries.get(name) && !isWhereabouts(name));
  const replace = differing.length > 0 && confirm(
    `This browser has its own copy of: ${differing.slice(0, 12).join(", ")}${differing.length > 12 ? "…" : ""}.\n\n` +
    "OK replaces them with the backup’s. Cancel keeps them, and restores the rest.");
  if (progress) mergeProgress(progress);
  for (const [name, text] of entries) if (replace || !here.has(name)) store.keep(name, text);
  return store.passing().length
    ? "The backup is loaded, but this browser’s storage is full or blocked, so it lasts only until you reload."
    : "The backup is restored. Each lesson keeps its best stars.";
}
