// Text from a phone's keyboard, and to the clipboard.

import { entry, entryLabel, entryText } from "./elements";
import type { Reporter } from "./reports";

/** The player edits the field in a bar of the page's own, which no keyboard can cover. */
export function isKeyboardOpen(): boolean {
  return !entry.hidden;
}

export function openKeyboard(label: string, text: string, longest: number, secret: boolean): void {
  entryLabel.textContent = label;
  entryText.type = secret ? "password" : "text";
  entryText.maxLength = longest;
  entryText.value = text;
  entry.hidden = false;
  entryText.focus({ preventScroll: true });
}

export function closeKeyboard(): void {
  entry.hidden = true;
}

// navigator.clipboard needs HTTPS, which a host at home does not have.
export function copyToClipboard(text: string): void {
  const source = document.createElement("textarea");
  source.className = "unseen";
  source.readOnly = true;
  source.value = text;
  document.body.append(source);
  source.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand("copy");
  source.remove();
}

export function listenForText(reporter: Reporter): void {
  entryText.addEventListener("input", () =>
    reporter.queue({ type: "field", text: entryText.value }),
  );
  entryText.addEventListener("blur", () => document.hasFocus() && closeKeyboard());
  // The button must not take the focus, as that would close the bar before it is clicked.
  entry.addEventListener(
    "mousedown",
    (event) => event.target === entryText || event.preventDefault(),
  );
  entry.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isKeyboardOpen()) return;
    closeKeyboard();
    reporter.send({ type: "entered" });
  });
}
