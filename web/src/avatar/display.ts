/** Keeps the best face that the device can draw in the container. */

import type { Palette } from "./palette";
import { Portrait } from "./portrait/portrait";
import type { Figure, Pose } from "./pose";
import { BEST_2D, BEST_3D, Governor, openWebGl } from "./quality";
import type { Stage } from "./stage/stage";

const FADE_IN_MS = 300;

export class Display {
  private readonly forcedFace = new URLSearchParams(location.search).get("face");
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly resizes = new ResizeObserver(() => this.fit());
  /** Gives the figures the container's size without asking anything of the container's own style. */
  private readonly mount = document.createElement("div");
  private readonly portrait: Portrait;
  private stage: Stage | undefined;
  private governor = new Governor(BEST_2D);
  private drawnAtMs = performance.now();
  private isDisposed = false;

  constructor(
    private readonly container: HTMLElement,
    palette: Palette,
    modelUrl: string | null,
  ) {
    this.portrait = new Portrait(palette);
    Object.assign(this.mount.style, { position: "relative", width: "100%", height: "100%", overflow: "hidden" });
    this.mount.ariaHidden = "true";
    container.append(this.mount);
    this.resizes.observe(this.mount);
    this.show(this.portrait);
    if (this.forcedFace === "2d") return;
    this.stepUp(palette, modelUrl).catch((error) => this.stepDown(error));
  }

  get isStill(): boolean {
    const { quality } = this.governor;
    return this.reducedMotion.matches || (quality.face === "2d" && quality.isStill);
  }

  draw(pose: Pose, nowMs: number): void {
    if (!(this.stage && this.forcedFace === "3d")) this.governor.record(nowMs - this.drawnAtMs);
    this.drawnAtMs = nowMs;
    const { quality } = this.governor;
    if (quality.face === "3d") this.stage?.limitPixels(quality.mostPixels);
    else if (this.stage) this.stepDown("The device draws it too slowly.");
    (this.stage ?? this.portrait).draw(pose);
  }

  dispose(): void {
    this.isDisposed = true;
    this.resizes.disconnect();
    this.dropStage();
    this.mount.remove();
  }

  private async stepUp(palette: Palette, modelUrl: string | null): Promise<void> {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // Let the portrait be painted.
    const canvas = document.createElement("canvas");
    const gl = openWebGl(canvas, this.forcedFace === "3d");
    if (!gl) return;
    const { openStage } = await import("./stage/stage");
    const stage = await openStage(canvas, gl, palette, modelUrl);
    if (this.isDisposed || gl.isContextLost()) return stage.dispose();
    canvas.addEventListener("webglcontextlost", () => this.stage && this.stepDown("The WebGL context was lost."));
    this.stage = stage;
    this.governor = new Governor(BEST_3D);
    this.show(stage);
    if (!this.reducedMotion.matches) canvas.animate({ opacity: [0, 1] }, FADE_IN_MS);
  }

  private stepDown(cause: unknown): void {
    if (this.isDisposed) return;
    console.warn("Showing the 2D face instead of the 3D one.", cause);
    this.dropStage();
    this.governor = new Governor(BEST_2D);
    this.show(this.portrait);
  }

  private dropStage(): void {
    this.stage?.dispose();
    this.stage = undefined;
  }

  private show(figure: Figure): void {
    Object.assign(figure.element.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
    this.mount.replaceChildren(figure.element);
    this.container.dataset.face = figure === this.portrait ? "2d" : "3d";
    this.fit();
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.mount;
    if (clientWidth > 0 && clientHeight > 0) (this.stage ?? this.portrait).resize(clientWidth, clientHeight);
  }
}
