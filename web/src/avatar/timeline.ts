/** The visemes of a call, laid out in track time, and the mouth that they give at any moment. */

import type { Viseme } from "../contract";
import { ramp } from "./easing";
import type { Mouth, VisemeName } from "./pose";

/** Neighbours blend for this long on each side of their boundary, so short sounds undershoot, as in speech. */
export const BLEND_MS = 45;
/** Longer than a frame at the slowest rate we draw, so that some frame shows the lips shut. */
const SHORTEST_CLOSURE_MS = 45;
const KEPT_MS = 2000;

interface Span {
  name: VisemeName;
  epoch: number;
  startMs: number;
  endMs: number;
}

export class Timeline {
  private spans: Span[] = [];

  add(epoch: number, visemes: readonly Viseme[]): void {
    for (const { name, startMs, durationMs } of visemes) {
      if (name !== "sil") this.spans.push({ name, epoch, startMs, endMs: startMs + durationMs });
    }
  }

  /** Ends every viseme of an earlier epoch at `atMs`. */
  cut(epoch: number, atMs: number): void {
    this.spans = this.spans
      .map((span) => (span.epoch < epoch ? { ...span, endMs: Math.min(span.endMs, atMs) } : span))
      .filter((span) => span.startMs < span.endMs);
  }

  /** Keeps a little of the past, since calibration may move the position back. */
  forgetBefore(positionMs: number): void {
    this.spans = this.spans.filter((span) => span.endMs > positionMs - KEPT_MS);
  }

  visemeAt(atMs: number): VisemeName {
    return this.spans.find((span) => span.startMs <= atMs && atMs < span.endMs)?.name ?? "sil";
  }

  mouthAt(atMs: number): Mouth {
    const mouth = new Map<VisemeName, number>();
    let closure = 0;
    for (const span of this.spans) {
      const weight = blendedWeight(span, atMs);
      if (weight > 0) mouth.set(span.name, (mouth.get(span.name) ?? 0) + weight);
      if (span.name === "PP") closure = Math.max(closure, closureWeight(span, atMs));
    }
    // A p, b or m that undershot would read as another sound, so it overrides its neighbours.
    const total = [...mouth.values()].reduce((sum, weight) => sum + weight, 0);
    for (const [name, weight] of mouth) mouth.set(name, (weight * (1 - closure)) / Math.max(total, 1));
    if (closure > 0) mouth.set("PP", (mouth.get("PP") ?? 0) + closure);
    return mouth;
  }
}

function blendedWeight({ startMs, endMs }: Span, atMs: number): number {
  return ramp(atMs, startMs - BLEND_MS, startMs + BLEND_MS) - ramp(atMs, endMs - BLEND_MS, endMs + BLEND_MS);
}

function closureWeight({ startMs, endMs }: Span, atMs: number): number {
  const shutMs = Math.min(startMs, endMs - SHORTEST_CLOSURE_MS);
  return ramp(atMs, shutMs - BLEND_MS, shutMs) - ramp(atMs, endMs, endMs + BLEND_MS);
}
