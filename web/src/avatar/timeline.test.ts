import { expect, test } from "vitest";
import type { VisemeName } from "./pose";
import { BLEND_MS, Timeline } from "./timeline";

function speaking(...sounds: [VisemeName, number][]): Timeline {
  const timeline = new Timeline();
  let startMs = 1000;
  for (const [name, durationMs] of sounds) {
    timeline.add(0, [{ name, startMs, durationMs }]);
    startMs += durationMs;
  }
  return timeline;
}

test("the mouth is at rest before and after the cues", () => {
  const timeline = speaking(["aa", 200]);
  expect(timeline.mouthAt(1000 - BLEND_MS).size).toBe(0);
  expect(timeline.mouthAt(1100)).toEqual(new Map([["aa", 1]]));
  expect(timeline.mouthAt(1200 + BLEND_MS).size).toBe(0);
  expect([999, 1000, 1199, 1200].map((atMs) => timeline.visemeAt(atMs))).toEqual(["sil", "aa", "aa", "sil"]);
});

test("neighbours are half and half at their boundary, so blending adds no delay", () => {
  expect(Object.fromEntries(speaking(["aa", 200], ["U", 200]).mouthAt(1200))).toEqual({ aa: 0.5, U: 0.5 });
});

test.each([0, 11, 29])("the briefest p shuts the lips in some frame at 25 a second, from %i ms on", (phaseMs) => {
  const timeline = speaking(["aa", 200], ["PP", 12], ["aa", 200]);
  const frames = Array.from({ length: 10 }, (_, frame) => timeline.mouthAt(1000 + phaseMs + 40 * frame));
  expect(frames.some((mouth) => mouth.get("PP") === 1 && !mouth.get("aa"))).toBe(true);
});

test("the shapes never add up to more than one mouth, and never jump", () => {
  const timeline = speaking(["PP", 12], ["aa", 12], ["PP", 90], ["SS", 23], ["sil", 30], ["O", 140], ["O", 12]);
  timeline.add(1, [{ name: "E", startMs: 1200, durationMs: 100 }]);
  for (let atMs = 850; atMs < 1450; atMs++) {
    const [now, next] = [timeline.mouthAt(atMs), timeline.mouthAt(atMs + 1)];
    expect([...now.values()].reduce((sum, weight) => sum + weight, 0)).toBeLessThan(1.000001);
    for (const [name, weight] of now) expect(Math.abs(weight - (next.get(name) ?? 0))).toBeLessThan(0.06);
  }
});

test("a cut ends the earlier epochs and spares the new one", () => {
  const timeline = speaking(["aa", 200], ["O", 400]);
  timeline.add(1, [{ name: "E", startMs: 1400, durationMs: 100 }]);
  timeline.cut(1, 1100);
  expect([1050, 1150, 1300, 1450].map((atMs) => timeline.visemeAt(atMs))).toEqual(["aa", "sil", "sil", "E"]);
});

test("the distant past is forgotten", () => {
  const timeline = speaking(["aa", 200], ["sil", 5000], ["O", 200]);
  timeline.forgetBefore(7000);
  expect([1100, 6300].map((atMs) => timeline.visemeAt(atMs))).toEqual(["sil", "O"]);
});
