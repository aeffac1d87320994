/** Poses any model that has the mouth shapes, using its head and eye joints if it has those too. */

import { Box3, Euler, Group, Mesh, type Object3D, Quaternion, Vector3 } from "three";
import { clamp } from "../easing";
import type { Pose } from "../pose";
import { Morphs } from "./morphs";

/** The built-in figure's proportions, in metres. Every model is scaled to them. */
const EYE_SPACING = 0.057;
const JAW_WIDTH = 0.105;
const EYES_FROM_JAW = new Vector3(0, 0.078, 0);
const BREATH_RISE = 0.0009;
const FULL_LOOK_UP_RADIANS = 0.3;

export class Rig {
  /** The model at life size, with the origin between its eyes. */
  readonly root = new Group();
  private readonly morphs: Morphs;
  private readonly head: Joint | undefined;
  private readonly eyes: Joint[];

  constructor(model: Object3D) {
    this.morphs = new Morphs(model);
    model.updateMatrixWorld(true);
    const [head, left, right] = [/head$/i, /(left_?eye|eye_?l(eft)?)$/i, /(right_?eye|eye_?r(ight)?)$/i].map((name) =>
      findJoint(model, name),
    );
    this.head = head;
    this.eyes = left && right ? [left, right] : [];
    const { origin, scale } = left && right ? placeByEyes(left, right) : placeByJaw(this.morphs);
    const placed = new Group().add(model);
    placed.scale.setScalar(scale);
    placed.position.copy(origin).multiplyScalar(-scale);
    this.root.add(placed);
  }

  pose({ mouth, gestures, head, gaze, breath }: Pose): void {
    // Lids that stayed put while the eyes rolled up under them would look sleepy.
    const lookUp = clamp((head.pitch - gaze.pitch) / FULL_LOOK_UP_RADIANS, 0, 1) * (1 - gestures.blink);
    this.morphs.set(mouth, { ...gestures, lookUp });
    this.root.position.y = BREATH_RISE * breath;
    const turn = new Euler(head.pitch, head.yaw, head.roll);
    if (this.head) this.head.turn(turn);
    else this.root.rotation.set(head.pitch / 2, head.yaw / 2, head.roll / 2);
    // The eyes turn in the world's frame, so they stay on the viewer while the head moves.
    for (const eye of this.eyes) eye.turn(new Euler(gaze.pitch, gaze.yaw, head.roll));
  }
}

class Joint {
  readonly restPosition: Vector3;
  private readonly restRotation: Quaternion;

  constructor(private readonly node: Object3D) {
    this.restPosition = node.getWorldPosition(new Vector3());
    this.restRotation = node.getWorldQuaternion(new Quaternion());
  }

  /** About the world's axes, since rigs differ in how they orient their bones. */
  turn(angles: Euler): void {
    const parent = this.node.parent?.getWorldQuaternion(new Quaternion()) ?? new Quaternion();
    this.node.quaternion.setFromEuler(angles).multiply(this.restRotation).premultiply(parent.invert());
  }
}

function findJoint(model: Object3D, name: RegExp): Joint | undefined {
  const found: Object3D[] = [];
  // A mesh named for the head or an eye is no joint: its origin may be anywhere.
  model.traverse((node) => name.test(node.name) && !(node instanceof Mesh) && found.push(node));
  const node = found.find((each) => each.type === "Bone") ?? found.find((each) => each.type === "Object3D");
  return node && new Joint(node);
}

function placeByEyes(left: Joint, right: Joint) {
  return {
    origin: left.restPosition.clone().lerp(right.restPosition, 0.5),
    scale: EYE_SPACING / left.restPosition.distanceTo(right.restPosition),
  };
}

/** Without eye joints, the head is found by what moves when the mouth opens. */
function placeByJaw(morphs: Morphs) {
  const [shut, open] = [0, 1].map((weight) => {
    morphs.set(new Map([["aa", weight]]));
    return morphs.meshes.flatMap(verticesOf);
  }) as [Vector3[], Vector3[]];
  const travel = shut.map((vertex, index) => vertex.distanceTo(open[index] ?? vertex));
  const farthest = travel.reduce((most, each) => Math.max(most, each), 0);
  if (farthest === 0) throw new Error("The avatar's mouth shapes move nothing.");
  const jaw = new Box3().setFromPoints(shut.filter((_, index) => (travel[index] ?? 0) > farthest / 4));
  const scale = JAW_WIDTH / jaw.getSize(new Vector3()).x;
  return { origin: jaw.getCenter(new Vector3()).addScaledVector(EYES_FROM_JAW, 1 / scale), scale };
}

function verticesOf(mesh: Mesh): Vector3[] {
  return Array.from({ length: mesh.geometry.getAttribute("position").count }, (_, index) =>
    mesh.localToWorld(mesh.getVertexPosition(index, new Vector3())),
  );
}
