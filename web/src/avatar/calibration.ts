/**
 * Finds the offset between the playout clock and the sender's track time, by sliding the loudness that was heard
 * along the loudness that was sent. Loudness tells only the time: the mouth's shapes all come from the server.
 */

const LEVEL_MS = 10;
const KEPT_LEVELS_MS = 15_000;
const HEARD_BLOCKS = 140; // About 1.5 s.
const MATCH_EVERY_MS = 100;
const LOUD = 0.01;
const FEWEST_LOUD_BLOCKS = 12;
/** Cosine similarity. A worse match leaves the offset alone. */
const GOOD_MATCH = 0.95;
const NEAR = { reachMs: 400, stepMs: 4 };
const FAR = { reachMs: 5000, stepMs: 10 };
/** Speech that fits nowhere near, this many times running, is looked for farther away. */
const MISSES_BEFORE_FAR = 8;

interface Block {
  clockMs: number;
  level: number;
}

export class Calibration {
  private offsetMs: number | undefined;
  private readonly sent = new Map<number, number>();
  private heard: Block[] = [];
  private matchedAtMs = -Infinity;
  private misses = 0;

  /** Track time minus clock time. The first guess stands, and starts the search, until speech has been matched. */
  offsetOr(guessMs: number): number {
    this.offsetMs ??= guessMs;
    return this.offsetMs;
  }

  expect(startMs: number, levels: readonly number[]): void {
    const first = Math.round(startMs / LEVEL_MS);
    for (const [index, level] of levels.entries()) this.sent.set(first + index, level);
  }

  /** The audio that was announced from `atMs` on will not come. */
  cut(atMs: number): void {
    this.forget((timeMs) => timeMs >= atMs);
  }

  hear(clockMs: number, level: number): void {
    this.heard.push({ clockMs, level });
    if (Math.abs(clockMs - this.matchedAtMs) < MATCH_EVERY_MS) return;
    this.matchedAtMs = clockMs;
    this.heard = this.heard.slice(-HEARD_BLOCKS);
    const offsetMs = this.offsetMs;
    if (offsetMs === undefined) return;
    this.forget((timeMs) => timeMs < clockMs + offsetMs - KEPT_LEVELS_MS);
    if (this.heard.filter((block) => block.level > LOUD).length < FEWEST_LOUD_BLOCKS) return;
    const isLost = this.misses % MISSES_BEFORE_FAR === MISSES_BEFORE_FAR - 1;
    const foundMs = this.search(offsetMs, isLost ? FAR : NEAR);
    this.misses = foundMs === undefined ? this.misses + 1 : 0;
    this.offsetMs = foundMs ?? offsetMs;
  }

  private forget(isVoid: (timeMs: number) => boolean): void {
    for (const bin of this.sent.keys()) if (isVoid(bin * LEVEL_MS)) this.sent.delete(bin);
  }

  private search(aroundMs: number, { reachMs, stepMs }: typeof NEAR): number | undefined {
    let best = GOOD_MATCH;
    let foundMs: number | undefined;
    for (let offsetMs = aroundMs - reachMs; offsetMs <= aroundMs + reachMs; offsetMs += stepMs) {
      const similarity = this.similarity(offsetMs);
      if (similarity > best) [best, foundMs] = [similarity, offsetMs];
    }
    return foundMs;
  }

  private similarity(offsetMs: number): number {
    let [product, sentEnergy, heardEnergy] = [0, 0, 0];
    for (const { clockMs, level } of this.heard) {
      const sent = this.sentAt(clockMs + offsetMs);
      product += sent * level;
      sentEnergy += sent * sent;
      heardEnergy += level * level;
    }
    return sentEnergy > 0 ? product / Math.sqrt(sentEnergy * heardEnergy) : 0;
  }

  private sentAt(timeMs: number): number {
    const place = timeMs / LEVEL_MS - 0.5; // A level describes the middle of its bin.
    const bin = Math.floor(place);
    return (this.sent.get(bin) ?? 0) * (bin + 1 - place) + (this.sent.get(bin + 1) ?? 0) * (place - bin);
  }
}
