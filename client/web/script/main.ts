// Starts the game. All of it is in the program: the script only lends it the browser.

import { Controls } from "./controls";
import { prepareForOffline } from "./device";
import { build, canvas, loading } from "./elements";
import { FrameLoop } from "./frame_loop";
import { askForServer, type Greeting, type Listener } from "./gateway";
import { gatewayImports, outputImports, storeImports, windowImports } from "./imports";
import { listen } from "./input";
import { askedLanguage, loadLikeliestLanguage } from "./language";
import { Memory } from "./memory";
import { fail, Failure, say, sentences, unsay } from "./messages";
import { loadProgram } from "./program";
import { Renderer } from "./renderer";
import type { Start } from "./reports";
import { Speaker } from "./speaker";
import { LastingStore } from "./store";
import { Tab } from "./tab";
import { wasiImports } from "./wasi";

const query = new URLSearchParams(location.search);
let loop: FrameLoop | undefined;
// A page that was stale from the start would come back the same.
let wasCurrent = false;

function checkBuild(greeting: Greeting): void {
  if (greeting.build !== "" && greeting.build !== build) say(sentences.oldPage);
}

// The server was upgraded under us. It holds our seat, so only a countdown is lost.
function followUpgrade(greeting: Greeting): void {
  if (wasCurrent && greeting.build !== "" && greeting.build !== build) location.reload();
  else checkBuild(greeting);
}

const listener: Listener = {
  greeted: followUpgrade,
  blocked: () => say(sentences.noWebSockets),
  received: () => loop?.keepUp(),
  moved(way) {
    if (query.has("figures")) console.log(JSON.stringify({ way }));
  },
};

async function main(): Promise<void> {
  if (typeof WebAssembly === "undefined") throw new Failure(sentences.oldBrowser);
  const memory = new Memory();
  const speaker = new Speaker();
  const store = new LastingStore();
  store.onUnsaved = (key, full) => loop?.queue({ type: "unsaved", key, full });
  const tab = new Tab(() => loop?.send({ type: "back" }));
  const controls = new Controls({
    queue: (report) => loop?.queue(report),
    send: (report) => loop?.send(report),
  });
  const browser = {
    ...gatewayImports(memory, listener),
    ...outputImports(memory, new Renderer(canvas), speaker),
    ...storeImports(memory, store, tab),
    ...windowImports(memory, tab, controls),
  };
  const [program, answer] = await Promise.all([
    loadProgram(memory, { browser, wasi_snapshot_preview1: wasiImports(memory) }),
    askForServer(),
    store.open(),
    language,
  ]);
  const server = answer?.gateway ? answer : undefined;
  wasCurrent = server?.build === build;
  if (server) checkBuild(server);
  else if (!answer || !/^$|^#(replay=|maze=|daily)/.test(location.hash)) say(sentences.noServer);

  const start: Start = {
    address: location.origin + location.pathname + location.hash,
    hasServer: server !== undefined,
    udpPort: server?.udp ?? 0,
    byTouch: matchMedia("(pointer: coarse)").matches,
    trace: query.has("trace"),
    language: askedLanguage,
    systemLanguages: navigator.languages.join(":"),
    wantsLessMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
  program.start(memory.hand(JSON.stringify(start)));
  loop = new FrameLoop(program, memory);
  if (query.has("figures")) loop.printFiguresEachSecond();
  listen(loop);
  // Nobody presses a key in a streaming program, which allows sound without one.
  if (/[#&]tv\b/.test(location.hash)) speaker.wake();
  for (const type of ["keydown", "mousedown", "touchend"]) {
    addEventListener(type, () => speaker.wake());
  }
  canvas.addEventListener("webglcontextlost", () => {
    say(sentences.lostWebGl);
    loop?.send({ type: "blur" });
  });
  canvas.addEventListener("webglcontextrestored", () => unsay(sentences.lostWebGl));
  loading.hidden = true;
  prepareForOffline();
}

const language = loadLikeliestLanguage();
main().catch((error: unknown) => language.then(() => fail(error)));
