/** What a face shows in one frame. The 2D and the 3D face draw the same pose. */

import type { Viseme } from "../contract";

export type VisemeName = Viseme["name"];

/** Weights that sum to 1 at most. What they leave over is the mouth at rest. */
export type Mouth = ReadonlyMap<VisemeName, number>;

/** Each from 0 to 1. */
export type Gestures = Record<"blink" | "smile" | "concern" | "interest", number>;

/** Angles in radians. Positive is down (pitch), to the viewer's right (yaw) and anticlockwise (roll). */
export interface Bearing {
  gestures: Gestures;
  head: { pitch: number; yaw: number; roll: number };
  /** Away from the viewer's eyes, wherever the head points. */
  gaze: { pitch: number; yaw: number };
  /** From -1, breathed out, to 1. */
  breath: number;
}

export interface Pose extends Bearing {
  mouth: Mouth;
}

export interface Figure {
  readonly element: HTMLElement | SVGElement;
  resize(widthPx: number, heightPx: number): void;
  draw(pose: Pose): void;
}

/** How much of a smile survives: lips cannot spread while they round or press. */
export function smileBeside(mouth: Mouth, smile: number): number {
  const opposed = (["PP", "FF", "CH", "RR", "O", "U"] as const).reduce((sum, name) => sum + (mouth.get(name) ?? 0), 0);
  return smile * (1 - 0.8 * opposed);
}
