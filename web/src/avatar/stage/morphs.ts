/** Drives a model's blend shapes: Oculus visemes where it has them, else ARKit shapes that add up to them. */

import { Mesh, type Object3D } from "three";
import { clamp } from "../easing";
import { type Mouth, smileBeside } from "../pose";
import shapes from "../shapes.json";

/** ARKit shapes and their weights. A name without Left or Right stands for both. */
type Recipe = Record<string, number>;
type Gesture = keyof typeof shapes.gestures;

export class Morphs {
  readonly meshes: Mesh[] = [];
  private readonly hasOculusVisemes: boolean;

  constructor(model: Object3D) {
    model.traverse((node) => node instanceof Mesh && node.morphTargetDictionary && this.meshes.push(node));
    const names = new Set(this.meshes.flatMap((mesh) => Object.keys(mesh.morphTargetDictionary ?? {})));
    const [oculus, arkit] = [shapes.required.oculus, shapes.required.arkit].map((needed) =>
      needed.filter((name) => !names.has(name)).join(", "),
    );
    if (oculus && arkit) throw new Error(`The avatar needs either the shapes ${oculus}, or the shapes ${arkit}.`);
    this.hasOculusVisemes = !oculus;
  }

  set(mouth: Mouth, gestures: Partial<Record<Gesture, number>> = {}): void {
    for (const mesh of this.meshes) mesh.morphTargetInfluences?.fill(0);
    for (const [name, weight] of mouth) {
      this.add(this.hasOculusVisemes ? { [`viseme_${name}`]: 1 } : shapes.visemes[name], weight);
    }
    const { blink = 0, smile = 0, ...others } = gestures;
    // The blink comes last, as it takes back a smile's squint: both together would push the lids through each other.
    const weights = { ...others, smile: smileBeside(mouth, smile), blink };
    for (const [name, weight] of Object.entries(weights)) this.add(shapes.gestures[name as Gesture], weight);
  }

  private add(recipe: Recipe, weight: number): void {
    for (const { morphTargetDictionary: indices = {}, morphTargetInfluences: influences = [] } of this.meshes) {
      for (const [shape, share] of Object.entries(recipe)) {
        const sides = shape in indices ? [shape] : [`${shape}Left`, `${shape}Right`];
        for (const index of sides.map((side) => indices[side])) {
          if (index !== undefined) influences[index] = clamp((influences[index] ?? 0) + share * weight, 0, 1);
        }
      }
    }
  }
}
