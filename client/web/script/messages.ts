// What the page says in its own voice, as the program cannot or does not know.

import { dismiss, message, progress, reload, sentence } from "./elements";

export const sentences = {
  noWebGl: "The game needs WebGL, which this browser lacks or has turned off.",
  oldBrowser: "The game needs a newer browser, with WebAssembly turned on.",
  notLoaded: "The game could not be loaded. Check the connection.",
  noServer: "No game server answers at this address. You can still play alone.",
  oldPage: "This page is older than its server. Reload it to get the new one.",
  crashed: "The game has stopped because of a fault. Reloading gets your seat back.",
};

/** An error whose message is meant for the player. */
export class Failure extends Error {}

export function say(text: string): void {
  sentence.textContent = text;
  message.hidden = false;
  reload.onclick = () => location.reload();
  dismiss.onclick = () => (message.hidden = true);
}

/** For what ends the game. */
export function fail(error: unknown): void {
  console.error(error);
  say(error instanceof Failure ? error.message : sentences.crashed);
  dismiss.hidden = progress.hidden = true;
}
