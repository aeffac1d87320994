/** The 2D face: a drawing that needs no WebGL and no download. */

import { frameFor } from "../framing";
import type { Palette } from "../palette";
import type { Figure, Pose } from "../pose";
import { browPath, eyePaths, mouthPaths, outlinePath, path, shapeMouth } from "./features";
import drawing from "./portrait.svg?raw";

const DEGREES = 180 / Math.PI;
/** Moving the head repaints the whole drawing, so it is done less often than moving the lips. */
const POSTURE_EVERY_MS = 45;

export class Portrait implements Figure {
  readonly element = new DOMParser().parseFromString(drawing, "image/svg+xml").querySelector("svg") as SVGSVGElement;
  private readonly parts = new Map(
    [...this.element.querySelectorAll<SVGElement>("[data-part]")].map((part) => [part.dataset.part, part]),
  );
  private posturedAtMs = -Infinity;

  constructor(palette: Palette) {
    this.element.querySelector("title")?.remove(); // It would show as a tooltip, in English.
    for (const [name, colour] of Object.entries(shadesOf(palette))) this.element.style.setProperty(`--${name}`, colour);
  }

  resize(widthPx: number, heightPx: number): void {
    const { topMm, widthMm, heightMm } = frameFor(widthPx, heightPx);
    this.element.setAttribute("viewBox", `${-widthMm / 2} ${topMm} ${widthMm} ${heightMm}`);
  }

  draw(pose: Pose): void {
    this.drawMouth(pose);
    this.drawEyes(pose);
    if (performance.now() - this.posturedAtMs < POSTURE_EVERY_MS) return;
    this.posturedAtMs = performance.now();
    this.drawPosture(pose);
  }

  private drawMouth({ mouth, gestures }: Pose): void {
    const shape = shapeMouth(mouth, gestures);
    const { opening, upperLip, lowerLip } = mouthPaths(shape);
    this.set("opening", "d", opening);
    this.set("upper-lip", "d", upperLip);
    this.set("lower-lip", "d", lowerLip);
    this.set("outline", "d", outlinePath(shape.jaw));
    this.move("chin", 0, shape.drop * 0.9);
    this.move("lower-teeth", 0, shape.jaw * 1.1);
    this.move("tongue", 0, shape.jaw * 0.3 - shape.tongue);
  }

  private drawEyes({ gestures, gaze }: Pose): void {
    const { eye, lashes } = eyePaths(gestures);
    this.set("eye", "d", eye);
    this.set("lashes", "d", lashes);
    this.set("brow", "d", browPath(gestures));
    this.move("irises", 14 * gaze.yaw, 14 * gaze.pitch);
  }

  /** Nearer parts move farther, which reads as a turn of the head. */
  private drawPosture({ head: { pitch, yaw, roll }, breath }: Pose): void {
    const tilt = path`translate(${25 * yaw} ${35 * pitch - 0.5 * breath}) rotate(${-roll * DEGREES} 0 85)`;
    this.set("head", "transform", tilt);
    this.set("bun", "transform", tilt);
    this.move("features", 40 * yaw, 45 * pitch);
    this.move("fringe", 8 * yaw, 15 * pitch);
    this.move("body", 0, -8 - 0.9 * breath);
  }

  private move(part: string, xMm: number, yMm: number): void {
    this.set(part, "transform", path`translate(${xMm} ${yMm})`);
  }

  private set(part: string, attribute: string, value: string): void {
    const element = this.parts.get(part);
    if (element?.getAttribute(attribute) !== value) element?.setAttribute(attribute, value);
  }
}

function shadesOf({ skin, hair, clothes }: Palette): Record<string, string> {
  const lip = mix(skin, 52, "#b03e4e");
  return {
    skin,
    "skin-light": mix(skin, 14, "#fff0e0"),
    "skin-shade": mix(skin, 17, "#5c1e10"),
    "skin-line": mix(skin, 48, "#3c120a"),
    lip,
    "lip-shade": mix(lip, 14, "#400a12"),
    "lip-line": mix(lip, 55, "#30080c"),
    hair,
    "hair-light": mix(hair, 13, "#ffdcb8"),
    "hair-shade": mix(hair, 32, "#0c0604"),
    brow: mix(hair, 30, "#4a3022"),
    clothes,
    "clothes-light": mix(clothes, 9, "#ffffff"),
    "clothes-shade": mix(clothes, 26, "#05080f"),
  };
}

/** `color-mix()` would do this, but Safari has it only from 16.2. */
function mix(colour: string, percent: number, tint: string): string {
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [colour, tint].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16)) as [number, number];
    return Math.round(from + ((to - from) * percent) / 100);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
