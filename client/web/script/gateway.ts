// Carries datagrams to the server that served the page: by WebSocket at first, by data channel
// whenever that works, and by a new WebSocket if the old one dies. docs/gateway.md has the contract.

import { DataChannel, type Offer } from "./data_channel";

export interface Greeting {
  gateway: number;
  build: string;
  udp: number;
  pass?: string;
  webrtc?: Offer;
}

export interface Listener {
  greeted(greeting: Greeting): void;
  /** Requests reach the server, but WebSockets do not. */
  blocked(): void;
  received(): void;
  moved(way: "websocket" | "channel"): void;
}

// In milliseconds.
const redialInterval = 1000;
// A socket that outlived a sleep or a change of network may take minutes to notice.
const socketDeadAfter = 4000;
const longestHandshake = 10_000;
// Less than the program waits for a name to be looked up, which is what it takes this for.
const longestFirstOpening = 9000;
const refusalsOfABlock = 3;
const firstChannelRetry = 5000;
const lastChannelRetry = 60_000;
const timeForGoodbye = 500;

const mostWaiting = 256;
const mostBufferedBytes = 4096;

// Shows the gateway that this page is its own, where a proxy has hidden the page's host from it.
let pass: string | undefined;

/** A static host's answer has `gateway` 0. Nothing if there is no answer, or none in time. */
export async function askForServer(): Promise<Greeting | undefined> {
  const asking = new AbortController();
  setTimeout(() => asking.abort(), longestHandshake);
  try {
    const response = await fetch("gateway.json", { signal: asking.signal });
    const greeting = (await response.json()) as Greeting;
    pass = greeting.pass;
    return greeting;
  } catch {
    return undefined;
  }
}

export class Gateway {
  private socket: WebSocket;
  private readonly created = performance.now();
  private dialled = 0;
  private hasOpened = false;
  private refusals = 0;
  private unansweredSince: number | undefined;
  private unsent: Uint8Array<ArrayBuffer> | undefined;

  private offer: Offer | undefined;
  private channel: DataChannel | undefined;
  private nextChannel = 0;
  private channelRetry = firstChannelRetry;
  private onChannel = false;

  private readonly inbox: Uint8Array[] = [];

  constructor(private readonly listener: Listener) {
    this.socket = this.dial();
  }

  get isOpening(): boolean {
    const waited = performance.now() - this.created;
    return this.socket.readyState === WebSocket.CONNECTING && waited < longestFirstOpening;
  }

  send(datagram: Uint8Array<ArrayBuffer>): void {
    const now = performance.now();
    this.unansweredSince ??= now;
    const closed = this.socket.readyState > WebSocket.OPEN && now - this.dialled > redialInterval;
    const opening = this.socket.readyState === WebSocket.CONNECTING;
    const patience = opening ? longestHandshake : socketDeadAfter;
    if (closed || now - this.unansweredSince > patience) this.redial();
    this.keepChannel(now);

    const onChannel = this.channel?.trySend(datagram) ?? false;
    if (onChannel !== this.onChannel) this.listener.moved(onChannel ? "channel" : "websocket");
    this.onChannel = onChannel;
    if (!onChannel) this.sendBySocket(datagram);
  }

  receive(): Uint8Array | undefined {
    return this.inbox.shift();
  }

  close(): void {
    setTimeout(() => this.hangUp(), timeForGoodbye);
  }

  private sendBySocket(datagram: Uint8Array<ArrayBuffer>): void {
    if (this.socket.readyState === WebSocket.CONNECTING) this.unsent = datagram.slice();
    else if (this.socket.readyState !== WebSocket.OPEN) return;
    else if (this.socket.bufferedAmount < mostBufferedBytes) this.socket.send(datagram);
  }

  private dial(): WebSocket {
    const url = new URL("gateway", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    if (pass) url.searchParams.set("pass", pass);
    const socket = new WebSocket(url, "pacman.1");
    socket.binaryType = "arraybuffer";
    socket.onerror = async () => {
      if (this.hasOpened || ++this.refusals !== refusalsOfABlock) return;
      if ((await askForServer())?.gateway) this.listener.blocked();
    };
    socket.onopen = () => {
      this.hasOpened = true;
      if (this.unsent) socket.send(this.unsent);
      this.unsent = this.unansweredSince = undefined;
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data === "string") this.greet(JSON.parse(data) as Greeting);
      else this.take(new Uint8Array(data));
    };
    this.dialled = performance.now();
    return socket;
  }

  private hangUp(): void {
    this.socket.close();
    this.channel?.close();
    this.channel = this.offer = this.unansweredSince = undefined;
  }

  private redial(): void {
    this.hangUp();
    this.socket = this.dial();
  }

  private greet(greeting: Greeting): void {
    this.listener.greeted(greeting);
    // Some browsers have WebRTC turned off.
    if (!greeting.webrtc || typeof RTCPeerConnection === "undefined") return;
    // The page's own host is the address that gets through a forwarded port.
    const own = { address: location.hostname.replace(/^\[|\]$/g, ""), port: greeting.udp };
    this.offer = { ...greeting.webrtc, candidates: [own, ...greeting.webrtc.candidates] };
    this.nextChannel = 0;
    this.channelRetry = firstChannelRetry;
  }

  private keepChannel(now: number): void {
    if (!this.offer || now < this.nextChannel || (this.channel && !this.channel.dead)) return;
    this.nextChannel = now + this.channelRetry;
    this.channelRetry = Math.min(2 * this.channelRetry, lastChannelRetry);
    this.channel?.close();
    try {
      this.channel = new DataChannel(this.offer, (datagram) => this.take(datagram));
    } catch {
      this.channel = undefined; // A policy forbids it, and the WebSocket will do.
    }
  }

  private take(datagram: Uint8Array): void {
    this.unansweredSince = undefined;
    if (this.inbox.push(datagram) > mostWaiting) this.inbox.shift();
    this.listener.received();
  }
}
