// The quick way to the server: unordered and unreliable, as UDP is. docs/gateway.md has the contract.

export interface Offer {
  answer: string;
  candidates: { address: string; port: number }[];
}

const probe = new Uint8Array([0]);
// In milliseconds. A server sends at least every 200, and a quiet channel is probed more often.
const quietAfter = 100;
const brokenAfter = 400;
// Datagrams from the server do not show that ours reach it, so only an echo opens the way.
const usualProbeInterval = 400;
const longestEcho = 1200;

export class DataChannel {
  private readonly peer = new RTCPeerConnection({ iceServers: [] });
  private readonly channel = this.peer.createDataChannel("pacman", {
    negotiated: true,
    id: 0,
    ordered: false,
    maxRetransmits: 0,
  });
  private probed = -Infinity;
  // Waits begin at a send and not at the last arrival, so a pause of our own is no fault.
  private unheardSince: number | undefined;
  private unechoedSince: number | undefined = -Infinity;

  constructor(offer: Offer, receive: (datagram: Uint8Array) => void) {
    this.channel.binaryType = "arraybuffer";
    this.channel.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.unheardSince = undefined;
      if (data.byteLength === probe.length) this.unechoedSince = undefined;
      else receive(new Uint8Array(data));
    };
    this.connect(offer).catch(() => this.close());
  }

  /** It will never work again. */
  get dead(): boolean {
    return this.peer.connectionState === "failed" || this.channel.readyState === "closed";
  }

  /** False if the datagram must go another way for now. */
  trySend(datagram: Uint8Array<ArrayBuffer>): boolean {
    // What waits in the browser's buffer would arrive too late to matter.
    if (this.channel.readyState !== "open" || this.channel.bufferedAmount > 4096) return false;
    const now = performance.now();
    const unheard = now - (this.unheardSince ??= now);
    const unechoed = now - (this.unechoedSince ?? now);
    const inDoubt = unheard > quietAfter || unechoed > usualProbeInterval;
    if (now - this.probed > (inDoubt ? quietAfter : usualProbeInterval)) {
      this.probed = now;
      this.unechoedSince ??= now;
      this.put(probe);
    }
    if (unheard > brokenAfter || unechoed > longestEcho) return false;
    return this.put(datagram);
  }

  close(): void {
    this.peer.close();
  }

  // A channel that is failing may throw while it still calls itself open.
  private put(message: Uint8Array<ArrayBuffer>): boolean {
    try {
      this.channel.send(message);
      return true;
    } catch {
      return false;
    }
  }

  private async connect({ answer, candidates }: Offer): Promise<void> {
    await this.peer.setLocalDescription(await this.peer.createOffer());
    await this.peer.setRemoteDescription({ type: "answer", sdp: answer });
    // One that the browser cannot use must not keep it from the others.
    await Promise.allSettled(
      candidates.map(({ address, port }, index) => {
        const candidate = `candidate:${index} 1 udp ${2130706431 - index} ${address} ${port} typ host`;
        return this.peer.addIceCandidate({ candidate, sdpMid: "0" });
      }),
    );
  }
}
