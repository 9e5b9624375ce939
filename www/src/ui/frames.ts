// Animation frames, asked for only while something changes.

/** After a hidden tab or a long task, an animation goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Returns true to be called again next frame. */
type Painter = (elapsed: number) => boolean;

export class FrameLoop {
  readonly #painters: Painter[] = [];
  #lastTime?: number;
  #isScheduled = false;

  add(painter: Painter): void {
    this.#painters.push(painter);
  }

  request(): void {
    if (!this.#isScheduled) requestAnimationFrame((time) => this.#tick(time));
    this.#isScheduled = true;
  }

  #tick(time: number): void {
    this.#isScheduled = false;
    const elapsed = Math.min(time - (this.#lastTime ?? time - 16), LONGEST_FRAME_MS);
    const wantsMore = this.#painters.map((paint) => paint(elapsed)).includes(true);
    this.#lastTime = wantsMore ? time : undefined;
    if (wantsMore) this.request();
  }
}
