import { expect, test } from "vitest";
import { type Activity, Demeanour } from "./demeanour";
import type { Bearing } from "./pose";

function watch(activity: Activity, isStill = false): Bearing[] {
  const demeanour = new Demeanour(() => 0.6);
  demeanour.setActivity(activity, 0);
  return Array.from({ length: 1000 }, (_, frame) => demeanour.bearingAt(20 * frame, isStill));
}

const largest = (bearings: Bearing[], value: (bearing: Bearing) => number) => Math.max(...bearings.map(value));

test("she nods while she listens, and not while she speaks", () => {
  expect(largest(watch("listening"), ({ head }) => head.pitch)).toBeGreaterThan(0.07);
  expect(largest(watch("speaking"), ({ head }) => head.pitch)).toBeLessThan(0.03);
});

test("she looks away only for a thought that lasts", () => {
  const thinking = watch("thinking");
  for (const bearings of [watch("listening"), watch("speaking"), thinking.slice(0, 15)]) {
    expect(largest(bearings, ({ gaze }) => Math.abs(gaze.yaw))).toBeLessThan(0.04);
  }
  expect(thinking[40]?.gaze.yaw).toBeGreaterThan(0.2);
});

test("held still, she blinks and moves neither head nor chest", () => {
  const bearings = watch("listening", true);
  expect(largest(bearings, ({ gestures }) => gestures.blink)).toBe(1);
  expect(largest(bearings, ({ head, breath }) => Math.hypot(head.pitch, head.yaw, head.roll, breath))).toBe(0);
});
