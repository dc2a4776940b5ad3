// What the page says in its own voice, as the program cannot or does not know.

import { dismiss, message, progress, reload, sentence } from "./elements";
import { msgid, translate } from "./language";

export const sentences = {
  noWebGl: msgid("The game needs WebGL, which this browser lacks or has turned off."),
  lostWebGl: msgid("The browser has stopped drawing the game. Reload to go on."),
  oldBrowser: msgid("The game needs a newer browser, with WebAssembly turned on."),
  notLoaded: msgid("The game could not be loaded. Check the connection."),
  noServer: msgid("No game server answers at this address. You can still play alone."),
  noWebSockets: msgid(
    "The server answers, but this proxy blocks WebSockets. Tell whoever runs it.",
  ),
  oldPage: msgid("This page is older than its server. Reload it to get the new one."),
  crashed: msgid("The game has stopped because of a fault. Reloading gets your seat back."),
};

/** An error whose message is meant for the player. */
export class Failure extends Error {}

export function say(text: string): void {
  sentence.textContent = translate(text);
  message.hidden = false;
  reload.onclick = () => location.reload();
  dismiss.onclick = () => (message.hidden = true);
}

/** For what is no longer true. */
export function unsay(text: string): void {
  if (sentence.textContent === translate(text)) message.hidden = true;
}

/** For what ends the game. */
export function fail(error: unknown): void {
  console.error(error);
  say(error instanceof Failure ? error.message : sentences.crashed);
  dismiss.hidden = progress.hidden = true;
}
