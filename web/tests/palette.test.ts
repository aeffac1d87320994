import { expect, test } from "vitest";
import { contrast, palette } from "../src/palette";

const PAPER = "#faf7f1";
const LEVELS = ["00", "22", "44", "66", "88", "aa", "cc", "ee", "ff"];

test("contrast is measured as WCAG's examples are", () => {
  expect(contrast("#ffffff", "#000000")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54);
});

test("text stays readable in any colour that a clinic may choose", () => {
  for (const colour of LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`)))) {
    const { brand, tint } = palette(colour);
    for (const ground of ["#ffffff", PAPER, tint]) expect(contrast(ground, brand), colour).toBeGreaterThanOrEqual(4.5);
  }
});

test("a colour that is dark enough is kept as it is", () => {
  expect(palette("#1a3d8f").brand).toBe("#1a3d8f");
});

test("what is not a colour never reaches the style sheet", () => {
  expect(palette("url(https://elsewhere.example)")).toEqual(palette());
});
