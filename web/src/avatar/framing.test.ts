import { expect, test } from "vitest";
import { frameFor } from "./framing";

test.each([
  [90, 90],
  [360, 230],
  [1900, 400],
  [760, 600],
  [300, 1200],
])("%i by %i pixels show the whole head, and nothing below the figure's end", (widthPx, heightPx) => {
  const { topMm, widthMm, heightMm } = frameFor(widthPx, heightPx);
  expect(widthMm / heightMm).toBeCloseTo(widthPx / heightPx);
  expect(widthMm).toBeGreaterThan(200);
  expect(topMm).toBeLessThan(-130);
  expect(topMm + heightMm).toBeGreaterThan(150);
  expect(topMm + heightMm).toBeLessThanOrEqual(330);
});
