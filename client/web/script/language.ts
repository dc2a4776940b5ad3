// The catalogue, for what the page says without the program. The script must speak before that has
// loaded, so its translations come with the page: the element "translations" holds them as JSON.

import { dismiss, done, progress, reload } from "./elements";

const json = document.getElementById("translations")?.textContent ?? "{}";
const translations = new Map(Object.entries(JSON.parse(json) as Record<string, string>));

/** Marks a sentence for the catalogue. */
export const msgid = (english: string): string => english;

export function translate(english: string): string {
  return translations.get(english) ?? english;
}

export function labelControls(): void {
  progress.setAttribute("aria-label", translate(msgid("Loading")));
  done.textContent = translate(msgid("Done"));
  reload.textContent = translate(msgid("Reload"));
  dismiss.textContent = translate(msgid("Close"));
}
