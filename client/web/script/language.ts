// Fetches catalogues for the program, and translates what the page says without it.

import { fetchAndKeep } from "./device";
import { dismiss, done, offeredLanguages, progress, reload } from "./elements";

export const askedLanguage = new URLSearchParams(location.search).get("lang") ?? "";

// In milliseconds.
const betweenTries = 5000;
// Nothing for one that is on its way.
const catalogues = new Map<string, string | undefined>();
let spoken = "en";

async function load(code: string): Promise<void> {
  catalogues.set(code, undefined);
  try {
    catalogues.set(code, await (await fetchAndKeep(`${code}.po`)).text());
  } catch {
    setTimeout(() => catalogues.delete(code), betweenTries);
  }
}

export function catalogue(code: string): string | undefined {
  if (!catalogues.has(code)) void load(code);
  return catalogues.get(code);
}

/** The script may have to speak before the program has said which language it is. */
export async function loadLikeliestLanguage(): Promise<void> {
  const wishes = [askedLanguage, ...navigator.languages].map((tag) =>
    tag.toLowerCase().replace(/[-_].*/, ""),
  );
  const code = wishes.find((wish) => wish === "en" || offeredLanguages.includes(wish)) ?? "en";
  if (code !== "en") await load(code);
  speak(code);
}

/** Marks a sentence for the catalogue. */
export const msgid = (english: string): string => english;

// scripts/web has put each text on one line.
export function translate(english: string): string {
  const [, after] =
    catalogues.get(spoken)?.split(`\n\nmsgid ${JSON.stringify(english)}\nmsgstr `) ?? [];
  return after ? String(JSON.parse(after.split("\n", 1).join())) : english;
}

export function speak(code: string): void {
  if (code === spoken && done.textContent) return;
  spoken = code;
  progress.setAttribute("aria-label", translate(msgid("Loading")));
  done.textContent = translate(msgid("Done"));
  reload.textContent = translate(msgid("Reload"));
  dismiss.textContent = translate(msgid("Close"));
}
