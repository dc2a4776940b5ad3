// Plays the program's samples end to end. An AudioWorklet would need HTTPS.

// As in client/gui/sound/synth.hpp. A context at that rate joins the pieces without a click.
const sampleRate = 44100;
// In samples. The browser may have mixed this far ahead of the time that it tells.
const headStart = 512;
// In milliseconds. After a call, an iPhone's context may say that it runs, and never move again.
const stuckAfter = 1000;

export class Speaker {
  private context: AudioContext | undefined;
  /** Where the queue ends, in samples since the context began. */
  private end = 0;
  private clock = { time: 0, movedAt: 0 };

  /** A browser allows sound only in answer to a press. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    if (!this.context || this.timeStoodStill(this.context) > stuckAfter) {
      this.context?.close().catch(console.warn);
      // Otherwise an iPhone's silent switch mutes the game.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = "playback";
      this.context = new AudioContext({ sampleRate, latencyHint: "interactive" });
      this.clock = { time: 0, movedAt: performance.now() };
      this.end = 0;
    }
    if (this.context.state !== "running") this.context.resume().catch(console.warn);
  }

  unplayed(): number {
    if (!this.context || this.timeStoodStill(this.context) > stuckAfter) return -1;
    if (this.context.state !== "running") return -1;
    const soonest = Math.ceil(this.context.currentTime * sampleRate) + headStart;
    this.end = Math.max(this.end, soonest);
    return this.end - soonest;
  }

  queue(samples: Int16Array): void {
    if (!this.context) return;
    const pairs = samples.length / 2;
    const buffer = this.context.createBuffer(2, pairs, sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let pair = 0; pair < pairs; pair++)
        channel[pair] = (samples[2 * pair + side] ?? 0) / 32768;
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(this.end / sampleRate);
    this.end += pairs;
  }

  private timeStoodStill({ currentTime }: AudioContext): number {
    const now = performance.now();
    if (currentTime !== this.clock.time) this.clock = { time: currentTime, movedAt: now };
    return now - this.clock.movedAt;
  }
}
