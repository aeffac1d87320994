import { expect, test } from "vitest";
import { Calibration } from "./calibration";

const BLOCK_MS = 512 / 48;
const SPEECH_MS = 20_000;

/** Syllables of uneven length and loudness, from 0 ms on. */
function loudness(trackMs: number): number {
  const syllable = Math.sin(trackMs / 37 + 3 * Math.sin(trackMs / 311) + 2 * Math.sin(trackMs / 733));
  return trackMs < 0 ? 0 : Math.max(0, syllable) * (0.15 + 0.1 * Math.sin(trackMs / 197));
}

function expecting(guessMs: number): Calibration {
  const calibration = new Calibration();
  calibration.expect(
    0,
    Array.from({ length: SPEECH_MS / 10 }, (_, bin) => loudness(10 * bin + 5)),
  );
  calibration.offsetOr(guessMs);
  return calibration;
}

function play(calibration: Calibration, fromMs: number, toMs: number, offsetMs: number, sound = loudness): number {
  for (let atMs = fromMs; atMs < toMs; atMs += BLOCK_MS) calibration.hear(atMs - offsetMs, sound(atMs));
  return Math.abs(calibration.offsetOr(Number.NaN) - offsetMs);
}

test.each([-300, -45, 130, 350])("a guess that is %i ms off is put right in the first half second", (errorMs) => {
  expect(play(expecting(5000 + errorMs), -300, 500, 5000)).toBeLessThan(5);
});

test("a guess that is seconds off is put right too", () => {
  expect(play(expecting(2500), -300, 2000, 0)).toBeLessThan(5);
});

test("the volume does not matter", () => {
  expect(play(expecting(90), 0, 1500, 0, (atMs) => 0.3 * loudness(atMs))).toBeLessThan(5);
});

test("it follows when the sender's clock slips", () => {
  const calibration = expecting(0);
  play(calibration, 0, 3000, 0);
  expect(play(calibration, 3000, 5000, 140)).toBeLessThan(5);
});

test.each([
  ["silence", () => 0],
  ["a steady hum", () => 0.1],
])("%s leaves the offset alone", (_, sound) => {
  expect(play(expecting(0), 2000, 6000, 0, sound)).toBe(0);
});

test("audio that was cut off is not looked for", () => {
  const calibration = expecting(200);
  calibration.cut(1000);
  expect(play(calibration, 3000, 6000, 0)).toBe(200);
});
