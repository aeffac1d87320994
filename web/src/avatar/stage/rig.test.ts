import { Bone, BoxGeometry, Float32BufferAttribute, Group, Mesh, Vector3 } from "three";
import { expect, test } from "vitest";
import type { Pose, VisemeName } from "../pose";
import shapes from "../shapes.json";
import { Rig } from "./rig";

const AT_REST: Pose = {
  mouth: new Map(),
  gestures: { blink: 0, smile: 0, concern: 0, interest: 0 },
  head: { pitch: 0, yaw: 0, roll: 0 },
  gaze: { pitch: 0, yaw: 0 },
  breath: 0,
};

/** A jaw 10.5 cm wide, 1.6 m above the floor, in centimetres. Each shape lowers all of it. */
function jawWith(names: string[]): Mesh {
  const geometry = new BoxGeometry(10.5, 4, 4);
  const lowered = geometry.clone().translate(0, -1, 0).getAttribute("position").array;
  geometry.morphAttributes.position = names.map((name) =>
    Object.assign(new Float32BufferAttribute(lowered, 3), { name }),
  );
  const jaw = new Mesh(geometry);
  jaw.position.y = 160;
  return jaw;
}

function shapesFor(viseme: VisemeName, names: string[]): Record<string, number> {
  const jaw = jawWith(names);
  new Rig(jaw).pose({ ...AT_REST, mouth: new Map([[viseme, 1]]) });
  const weights = names.map((name, index) => [name, jaw.morphTargetInfluences?.[index]]);
  return Object.fromEntries(weights.filter(([, weight]) => weight));
}

test("a model with both sets is driven by its Oculus visemes", () => {
  expect(shapesFor("O", [...shapes.required.oculus, ...shapes.required.arkit])).toEqual({ viseme_O: 1 });
});

test("the required ARKit shapes are exactly those that the visemes are made of", () => {
  const used = new Set<string>();
  for (const [viseme, recipe] of Object.entries(shapes.visemes)) {
    const driven = Object.keys(shapesFor(viseme as VisemeName, shapes.required.arkit));
    expect(new Set(driven.map((name) => name.replace(/(Left|Right)$/, "")))).toEqual(new Set(Object.keys(recipe)));
    for (const name of driven) used.add(name);
  }
  expect(used).toEqual(new Set(shapes.required.arkit));
});

test("a model without the shapes is refused with the names that it lacks", () => {
  expect(() => new Rig(jawWith(shapes.required.oculus.slice(1)))).toThrow(/shapes viseme_PP, or .*jawOpen/);
});

test("a model without joints is brought to life size, with its jaw below the origin", () => {
  const jaw = jawWith(shapes.required.arkit);
  new Rig(jaw);
  expect(jaw.getWorldScale(new Vector3()).x).toBeCloseTo(0.01, 2);
  expect(jaw.getWorldPosition(new Vector3()).y).toBeCloseTo(-0.078, 2);
});

test("a model's eyes are put at the origin, and stay on the viewer while its head turns", () => {
  const [head, left, right] = ["mixamorigHead", "LeftEye", "RightEye"].map((name) =>
    Object.assign(new Bone(), { name }),
  ) as [Bone, Bone, Bone];
  head.position.y = 165;
  head.rotation.x = 1; // Bones may point anywhere.
  left.position.x = 3;
  right.position.x = -3;
  const rig = new Rig(new Group().add(jawWith(shapes.required.oculus), head.add(left, right)));
  expect(left.getWorldPosition(new Vector3()).distanceTo(new Vector3(0.0285, 0, 0))).toBeCloseTo(0, 5);

  const atRest = left.getWorldDirection(new Vector3());
  rig.pose({ ...AT_REST, head: { pitch: 0, yaw: 0.3, roll: 0 } });
  expect(left.getWorldPosition(new Vector3()).z).toBeCloseTo(-0.0285 * Math.sin(0.3), 5);
  expect(left.getWorldDirection(new Vector3()).angleTo(atRest)).toBeCloseTo(0);
});
