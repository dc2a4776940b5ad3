// Lays real controls over the canvas, from the program's description of its screen. They are unseen,
// since the canvas draws them, but for a text field that is being typed in.

import { canvas, controls, lines, news, text, title } from "./elements";
import type { Reporter } from "./reports";

interface Control {
  id: string;
  kind: "heading" | "note" | "button" | "choice" | "switch" | "slider" | "field";
  label: string;
  value: string;
  help: string;
  on: boolean;
  level: number;
  longest: number;
  secret: boolean;
  placeholder: string;
  /** Left, top, width and height, in the canvas's pixels. None while it is scrolled out of sight. */
  at?: [number, number, number, number];
}

/** client/gui/description.cpp writes it. */
export interface Description {
  screen: string;
  language: string;
  leftwards: boolean;
  title: string;
  text: string;
  lines: string[];
  isMenu: boolean;
  controls: Control[];
  focus: string;
  news: string[];
  steering: boolean;
  inRoom: boolean;
}

const tags = {
  heading: "h2",
  note: "p",
  button: "button",
  choice: "button",
  switch: "button",
  slider: "input",
  field: "input",
};
const sliderStep = 10;
const newsKept = 5;

function setText(element: Element, words: string): void {
  if (element.textContent !== words) element.textContent = words;
}

function announce(words: string): void {
  news.append(Object.assign(document.createElement("p"), { textContent: words }));
  while (news.childElementCount > newsKept) news.firstElementChild?.remove();
}

function place(element: HTMLElement, { at }: Control): void {
  element.classList.toggle("placed", at !== undefined);
  const scale = canvas.clientWidth / canvas.width;
  const [left, top, width, height] = (at ?? [0, 0, 0, 0]).map((pixels) => `${pixels * scale}px`);
  Object.assign(element.style, { left, top, width, height });
}

export class Controls {
  private shown: Description | undefined;
  private elements = new Map<string, HTMLElement>();
  private isComposing = false;
  private isShowing = false;

  constructor(private readonly reporter: Reporter) {
    let wasPointedAt = false;
    const idOf = ({ target }: Event): string => (target as HTMLElement).dataset.id ?? "";
    // A pointer is the canvas's business, so only a screen reader's click or a key's is left.
    controls.addEventListener("mousedown", (event) => (wasPointedAt = isDrawnAt(event)));
    controls.addEventListener("keydown", () => (wasPointedAt = false));
    controls.addEventListener("click", (event) => {
      if (!wasPointedAt && event.target instanceof HTMLButtonElement)
        reporter.send({ type: "pressed", id: idOf(event) });
      wasPointedAt = false;
    });
    controls.addEventListener("focusin", (event) => {
      if (!this.isShowing) reporter.send({ type: "focused", id: idOf(event) });
    });
    controls.addEventListener("compositionstart", () => (this.isComposing = true));
    controls.addEventListener("compositionend", (event) => {
      this.isComposing = false;
      this.edited(idOf(event), event.target as HTMLInputElement);
    });
    controls.addEventListener("input", (event) =>
      this.edited(idOf(event), event.target as HTMLInputElement),
    );
  }

  show(next: Description): void {
    const before = this.shown;
    this.shown = next;
    this.isShowing = true;
    Object.assign(document.documentElement, {
      lang: next.language,
      dir: next.leftwards ? "rtl" : "ltr",
    });
    document.body.classList.toggle("steering", next.steering);
    setText(title, next.title || document.title);
    setText(text, next.text);
    if (before?.lines.join() !== next.lines.join()) {
      lines.replaceChildren(
        ...next.lines.map((line) =>
          Object.assign(document.createElement("li"), { textContent: line }),
        ),
      );
    }
    this.showControls(next);
    if (before?.screen !== next.screen || before.title !== next.title)
      announce(`${next.title} ${next.text}`);
    next.news.forEach(announce);

    const active = document.activeElement;
    const hasMoved = before?.screen !== next.screen || before.focus !== next.focus;
    const isOurs = active === canvas || controls.contains(active);
    if (active === document.body || (isOurs && hasMoved))
      (this.elements.get(next.focus) ?? canvas).focus({ preventScroll: true });
    this.isShowing = false;
  }

  private edited(id: string, input: HTMLInputElement): void {
    const level = this.shown?.controls.find((control) => control.id === id)?.level ?? 0;
    if (input.type === "range") {
      this.reporter.send({
        type: "stepped",
        id,
        by: Math.round((input.valueAsNumber - level) / sliderStep),
      });
    } else if (!this.isComposing) {
      this.reporter.queue({ type: "focused", id });
      this.reporter.send({ type: "field", text: input.value });
    }
  }

  // An element lasts as long as its row does, so that the focus stays with it.
  private showControls({ controls: described, isMenu }: Description): void {
    const kept = new Map<string, HTMLElement>();
    described.forEach((control, index) => {
      const key = control.id || `#${index}`;
      const old = this.elements.get(key);
      const element =
        old?.dataset.kind === control.kind ? old : document.createElement(tags[control.kind]);
      Object.assign(element.dataset, { id: control.id, kind: control.kind });
      this.fill(element, control, isMenu);
      kept.set(key, element);
    });
    for (const [key, element] of this.elements) if (kept.get(key) !== element) element.remove();
    Array.from(kept.values()).forEach((element, index) => {
      const there = controls.children.item(index);
      if (there !== element) controls.insertBefore(element, there);
    });
    controls.classList.toggle("menu", isMenu);
    this.elements = kept;
  }

  private fill(element: HTMLElement, control: Control, isMenu: boolean): void {
    const { kind, label, value } = control;
    place(element, control);
    element.setAttribute("aria-description", control.help);
    if (element instanceof HTMLInputElement) {
      element.setAttribute("aria-label", label);
      if (kind === "slider")
        return void Object.assign(element, {
          type: "range",
          step: sliderStep,
          value: control.level,
        });
      const type = control.secret ? "password" : "text";
      if (element.getAttribute("type") !== type) {
        Object.assign(element, {
          type,
          dir: "auto",
          spellcheck: false,
          autocomplete: control.secret ? "current-password" : "off",
        });
      }
      Object.assign(element, { maxLength: control.longest, placeholder: control.placeholder });
      element.style.fontSize = `max(16px, calc(1.3 * ${element.style.height}))`;
      if (element.value !== value && !this.isComposing) element.value = value;
      return;
    }
    // A toolbar's value is only the sign on its button.
    setText(element, isMenu && value && kind !== "switch" ? `${label}: ${value}` : label);
    if (kind === "switch") {
      element.setAttribute("role", "switch");
      element.setAttribute("aria-checked", String(control.on));
    } else if (!isMenu && kind === "button") {
      element.setAttribute("aria-current", String(control.on));
    }
  }
}

/** Whether the canvas draws what that event is aimed at. */
export function isDrawnAt({ target }: Event): boolean {
  return (
    target === canvas ||
    (target instanceof HTMLButtonElement && target.classList.contains("placed"))
  );
}
