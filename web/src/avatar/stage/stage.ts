/** The 3D face: a model, its lights and its camera. This is the only way in to three.js, which loads with it. */

import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { frameFor } from "../framing";
import type { Palette } from "../palette";
import type { Figure, Pose } from "../pose";
import { dress } from "./materials";
import { loadModel } from "./model";
import builtInUrl from "./receptionist.glb?url";
import { Rig } from "./rig";

/** A portrait lens's distance: nearer, the nose grows. */
const CAMERA_DISTANCE_M = 1.3;
/** Key, fill and rim. The built-in figure's shadows are baked for this key light, and its shaders expect this order. */
const LIGHTS = [
  { colour: 0xfff6ec, intensity: 1.95, from: [-0.42, 0.42, 0.8] },
  { colour: 0xeaf2ff, intensity: 0.7, from: [0.7, 0.05, 0.7] },
  { colour: 0xffffff, intensity: 1.1, from: [0.75, 0.5, -0.6] },
] as const;

/** Shows the tenant's model at `url`, or else the built-in one in the palette's colours. */
export async function openStage(
  canvas: HTMLCanvasElement,
  gl: WebGL2RenderingContext,
  palette: Palette,
  url: string | null,
): Promise<Stage> {
  const model = await loadModel(url ?? builtInUrl);
  if (!url) dress(model, palette);
  model.traverse((node) => {
    node.frustumCulled = false; // A skinned mesh's bounds are those of its bind pose.
  });
  const stage = new Stage(canvas, gl, new Rig(model));
  await stage.compile();
  return stage;
}

export class Stage implements Figure {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private size = { widthPx: 1, heightPx: 1, mostPixels: Infinity };
  private isFitted = false;

  constructor(
    readonly element: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly rig: Rig,
  ) {
    this.renderer = new WebGLRenderer({ canvas: element, context });
    this.renderer.setClearAlpha(0);
    this.camera.position.z = CAMERA_DISTANCE_M;
    this.scene.add(rig.root, new HemisphereLight(0xf4f6ff, 0xd8c4b8, 1.15));
    for (const { colour, intensity, from } of LIGHTS) {
      const light = new DirectionalLight(colour, intensity);
      light.position.fromArray(from);
      this.scene.add(light);
    }
  }

  async compile(): Promise<void> {
    await this.renderer.compileAsync(this.scene, this.camera);
  }

  resize(widthPx: number, heightPx: number): void {
    this.size = { ...this.size, widthPx, heightPx };
    this.isFitted = false;
  }

  limitPixels(mostPixels: number): void {
    this.isFitted &&= mostPixels === this.size.mostPixels;
    this.size.mostPixels = mostPixels;
  }

  draw(pose: Pose): void {
    if (!this.isFitted) this.fit(); // Resizing clears the canvas, so it waits for a frame that fills it again.
    this.rig.pose(pose);
    this.renderer.render(this.scene, this.camera);
  }

  dispose(): void {
    this.renderer.dispose();
    this.renderer.forceContextLoss(); // Frees every buffer and texture at once.
  }

  /** The camera stays level with the eyes and shifts its lens, so that she looks straight out of any frame. */
  private fit(): void {
    const { widthPx, heightPx, mostPixels } = this.size;
    const { topMm, widthMm, heightMm } = frameFor(widthPx, heightPx);
    const [near, far] = [CAMERA_DISTANCE_M / 2, CAMERA_DISTANCE_M * 2];
    const atNear = (mm: number) => (mm / 1000) * (near / CAMERA_DISTANCE_M);
    const [side, top, bottom] = [atNear(widthMm / 2), atNear(-topMm), atNear(-topMm - heightMm)];
    this.camera.projectionMatrix.makePerspective(-side, side, top, bottom, near, far);
    // Twice the density even on a plain screen: it is what keeps lashes and strands of hair from shimmering.
    this.renderer.setDrawingBufferSize(widthPx, heightPx, Math.min(2, Math.sqrt(mostPixels / (widthPx * heightPx))));
    this.isFitted = true;
  }
}
