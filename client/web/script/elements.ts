// The parts of index.html that the script uses.

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${id}.`);
  return found;
}

export const build = document.documentElement.dataset.build ?? "";
export const programBytes = Number(document.documentElement.dataset.programBytes);

export const offeredLanguages = document.documentElement.dataset.languages?.split(" ") ?? [];

export const game = element("game", HTMLElement);
export const title = element("title", HTMLElement);
export const text = element("text", HTMLElement);
export const lines = element("lines", HTMLElement);
export const controls = element("controls", HTMLElement);
export const news = element("news", HTMLElement);
export const canvas = element("screen", HTMLCanvasElement);
export const loading = element("loading", HTMLElement);
export const progress = element("progress", HTMLProgressElement);
export const entry = element("entry", HTMLFormElement);
export const entryLabel = element("entry-label", HTMLElement);
export const entryText = element("entry-text", HTMLInputElement);
export const done = element("done", HTMLElement);
export const message = element("message", HTMLElement);
export const sentence = element("sentence", HTMLElement);
export const reload = element("reload", HTMLElement);
export const dismiss = element("dismiss", HTMLElement);
export const chooser = element("chooser", HTMLInputElement);
