// The functions that client/web/browser.hpp declares. A `bool` arrives as a number, and bytes or
// text as an address.

import type { Controls, Description } from "./controls";
import { keepAwake, share } from "./device";
import { chooser, game } from "./elements";
import { Gateway, type Listener } from "./gateway";
import { catalogue, speak } from "./language";
import type { Memory } from "./memory";
import { say } from "./messages";
import type { Renderer } from "./renderer";
import type { Speaker } from "./speaker";
import type { LastingStore, Store } from "./store";
import type { Tab } from "./tab";
import { closeKeyboard, copyToClipboard, openKeyboard } from "./text_entry";
import { Typesetter } from "./typesetter";

type Imports = WebAssembly.ModuleImports;

export function gatewayImports(memory: Memory, listener: Listener): Imports {
  const connections = new Map<number, Gateway>();
  let lastId = 0;
  return {
    gateway_open(): number {
      connections.set(++lastId, new Gateway(listener));
      return lastId;
    },
    gateway_is_opening: (id: number) => connections.get(id)?.isOpening,
    gateway_send: (id: number, datagram: number) =>
      connections.get(id)?.send(memory.bytes(datagram)),
    gateway_receive: (id: number) => memory.hand(connections.get(id)?.receive()),
    gateway_close(id: number): void {
      connections.get(id)?.close();
      connections.delete(id);
    },
  };
}

export function outputImports(memory: Memory, renderer: Renderer, speaker: Speaker): Imports {
  const typesetter = new Typesetter();
  return {
    draw_begin(vertices: number, red: number, green: number, blue: number): void {
      renderer.begin(memory.bytes(vertices), red, green, blue);
    },
    draw_batch(
      id: number,
      revision: number,
      width: number,
      pixels: number,
      first: number,
      count: number,
    ): void {
      renderer.batch({ id, revision, width, pixels: memory.bytes(pixels) }, first, count);
    },
    forget_picture: (id: number) => renderer.forget(id),

    text_width: (text: number, size: number) => typesetter.width(memory.text(text), size),
    text_render(
      text: number,
      size: number,
      white: number,
      width: number,
      height: number,
      baseline: number,
      out: number,
    ): void {
      const box = { width, height, baseline };
      const pixels = typesetter.render(memory.text(text), size, white ? "white" : "black", box);
      memory.at(out, pixels.length).set(pixels);
    },

    sound_unplayed: () => speaker.unplayed(),
    sound_queue(samples: number): void {
      const { buffer, byteOffset, length } = memory.bytes(samples);
      speaker.queue(new Int16Array(buffer, byteOffset, length / 2));
    },
  };
}

export function storeImports(memory: Memory, lasting: LastingStore, tab: Tab): Imports {
  const store = (which: number): Store => (which === 0 ? lasting : tab);
  return {
    store_read: (which: number, key: number) => memory.hand(store(which).read(memory.text(key))),
    store_write: (which: number, key: number, value: number) =>
      store(which).write(memory.text(key), memory.bytes(value).slice()),
    store_remove: (which: number, key: number) => store(which).write(memory.text(key), undefined),
    store_keys(which: number, prefix: number): number {
      const start = memory.text(prefix);
      const keys = store(which).keys();
      return memory.hand(keys.filter((key) => key.startsWith(start)).join("\n"));
    },
    store_lasts: () => lasting.lasts,
  };
}

function setFullscreen(on: boolean): void {
  if (!document.fullscreenEnabled || on === (document.fullscreenElement !== null)) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
    console.warn,
  );
}

export function windowImports(memory: Memory, tab: Tab, controls: Controls): Imports {
  let screen = "";
  return {
    copy_handed: (out: number) => memory.copyHanded(out),
    describe(json: number): void {
      const description = JSON.parse(memory.text(json)) as Description;
      if (description.screen !== screen) closeKeyboard();
      screen = description.screen;
      controls.show(description);
      speak(description.language);
      keepAwake(description.inRoom);
    },
    catalogue: (code: number) => memory.hand(catalogue(memory.text(code))),
    share: (text: number) => share(memory.text(text)),
    open_keyboard(label: number, text: number, longest: number, secret: number): void {
      openKeyboard(memory.text(label), memory.text(text), longest, secret !== 0);
    },
    choose_file: () => chooser.click(),
    download(name: number, contents: number): void {
      const link = document.createElement("a");
      link.download = memory.text(name);
      link.href = URL.createObjectURL(new Blob([memory.bytes(contents).slice()]));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
    copy_to_clipboard: (text: number) => copyToClipboard(memory.text(text)),
    show_pointer: (shown: number) => (game.style.cursor = shown ? "" : "none"),
    set_fullscreen: (on: number) => setFullscreen(on !== 0),
    set_address: (link: number) =>
      tab.setFragment(new URL(memory.text(link), location.origin).hash),
    catch_back: (catches: number) => tab.catchBack(catches !== 0),
    say: (sentence: number) => say(memory.text(sentence)),
    // A date out of range has no offset, and NaN crosses as 0.
    minutes_west_of_utc: (seconds: number) => new Date(seconds * 1000).getTimezoneOffset(),
    print(level: number, text: number): void {
      const print = [console.log, console.warn, console.error][level] ?? console.log;
      for (const line of memory.text(text).split("\n")) if (line) print(line);
    },
  };
}
