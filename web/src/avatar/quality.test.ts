import { expect, test } from "vitest";
import { BEST_3D, Governor, type Quality } from "./quality";

/** Every quality that a device passes through in 20 s, given how long a frame of each takes there. */
function qualitiesOn(frameMs: (quality: Quality, frame: number) => number): Quality[] {
  const governor = new Governor(BEST_3D);
  const seen = new Set<Quality>();
  for (let [frame, nowMs] = [0, 0]; nowMs < 20_000; frame++) {
    seen.add(governor.quality);
    const tookMs = frameMs(governor.quality, frame);
    governor.record(tookMs);
    nowMs += tookMs;
  }
  return [...seen];
}

test.each([8, 17, 34])("frames of %i ms keep the best quality", (frameMs) => {
  expect(qualitiesOn(() => frameMs)).toEqual([BEST_3D]);
});

test("a tab that was hidden for a while keeps it too", () => {
  expect(qualitiesOn((_, frame) => (frame % 100 === 0 ? 5000 : 17))).toEqual([BEST_3D]);
});

test("a weak GPU draws fewer pixels, and stays in 3D", () => {
  const qualities = qualitiesOn((quality) => (quality.face === "3d" ? quality.mostPixels / 30_000 : 17));
  expect(qualities).toEqual([BEST_3D, { face: "3d", mostPixels: 900_000 }]);
});

test("a device that stays slow ends with a still 2D face", () => {
  const qualities = qualitiesOn(() => 60);
  expect(qualities.map((quality) => quality.face)).toEqual(["3d", "3d", "3d", "2d", "2d"]);
  expect(qualities.at(-1)).toEqual({ face: "2d", isStill: true });
});

test("a hopeless one goes straight to 2D, and never back", () => {
  expect(qualitiesOn((quality) => (quality.face === "3d" ? 300 : 17))).toEqual([
    BEST_3D,
    { face: "2d", isStill: false },
  ]);
});
