/** Gives up detail when frames come slowly, so that drawing never takes the time that the call's audio needs. */

export type Quality = { face: "3d"; mostPixels: number } | { face: "2d"; isStill: boolean };

export const BEST_3D = { face: "3d", mostPixels: 2_400_000 } as const satisfies Quality;
export const BEST_2D = { face: "2d", isStill: false } as const satisfies Quality;
const STEPS: readonly Quality[] = [
  BEST_3D,
  { face: "3d", mostPixels: 900_000 },
  { face: "3d", mostPixels: 400_000 },
  BEST_2D,
  { face: "2d", isStill: true },
];

const JUDGED_EVERY_MS = 1000;
/** One long frame is a hidden tab or a shader's compilation, and says nothing of the device. */
const FEWEST_FRAMES = 5;
/** Under 25 frames a second. A display or a battery saver that runs at 30 passes. */
const SLOW_FRAME_MS = 40;
/** Too slow for fewer pixels to mend. */
const HOPELESS_FRAME_MS = 120;

/** It never steps up again: a face that keeps changing is worse than a plain one. */
export class Governor {
  private framesMs: number[] = [];

  constructor(public quality: Quality) {}

  /** Takes the time since the frame before. */
  record(frameMs: number): void {
    this.framesMs.push(frameMs);
    const totalMs = this.framesMs.reduce((sum, each) => sum + each);
    if (this.framesMs.length < FEWEST_FRAMES || totalMs < JUDGED_EVERY_MS) return;
    const medianMs = this.framesMs.sort((a, b) => a - b)[this.framesMs.length >> 1] ?? 0;
    this.framesMs = [];
    if (medianMs > HOPELESS_FRAME_MS && this.quality.face === "3d") this.quality = BEST_2D;
    else if (medianMs > SLOW_FRAME_MS) this.quality = STEPS[STEPS.indexOf(this.quality) + 1] ?? this.quality;
  }
}

/** A WebGL context; null where there is none, or where the CPU would do the drawing and that is not allowed. */
export function openWebGl(canvas: HTMLCanvasElement, allowsSoftware: boolean): WebGL2RenderingContext | null {
  const gl = canvas.getContext("webgl2", { antialias: true, failIfMajorPerformanceCaveat: !allowsSoftware });
  if (!gl || allowsSoftware) return gl;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const renderer: string = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  if (!/swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer)) return gl;
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return null;
}
