// Text that does not come key by key: from a phone's keyboard, an input method, or the clipboard.

import { entry, entryLabel, entryText } from "./elements";
import type { Reporter } from "./reports";

/** The player edits the field in a bar of the page's own, which no keyboard can cover. */
export function isKeyboardOpen(): boolean {
  return !entry.classList.contains("unseen");
}

export function openKeyboard(label: string, text: string, longest: number, secret: boolean): void {
  entryText.blur();
  entryLabel.textContent = label;
  entryText.type = secret ? "password" : "text";
  entryText.maxLength = longest;
  entryText.value = text;
  entry.classList.remove("unseen");
  entryText.focus({ preventScroll: true });
}

export function closeKeyboard(): void {
  entry.classList.add("unseen");
  entryText.value = "";
  entryText.removeAttribute("maxlength");
  entryText.blur();
}

/** An input method composes only in an element that has the focus. */
export function setTyping(typing: boolean, byTouch: boolean): void {
  const focused = document.activeElement === entryText;
  if (!typing && focused) closeKeyboard();
  if (typing && !focused && !byTouch) entryText.focus({ preventScroll: true });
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
  const passOn = (): void => {
    const text = entryText.value;
    if (!isKeyboardOpen()) entryText.value = "";
    reporter.queue({ type: isKeyboardOpen() ? "field" : "text", text });
  };
  entryText.addEventListener("input", (event) => {
    if (isKeyboardOpen() || !(event as InputEvent).isComposing) passOn();
  });
  entryText.addEventListener("compositionstart", () => entry.classList.add("composing"));
  entryText.addEventListener("compositionend", () => {
    entry.classList.remove("composing");
    passOn();
  });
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
