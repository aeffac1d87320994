import { expect, test } from "vitest";
import { cased, isoDate, isWhole, phoneDigits } from "../src/widgets/typing";

test.each([
  ["4", "3", "1985", "1985-03-04"],
  ["29", "02", "2000", "2000-02-29"],
  ["29", "02", "1900", null],
  ["31", "04", "1985", null],
  ["00", "01", "1985", null],
  ["14", "13", "1985", null],
  ["14", "03", "85", null],
  ["14", "03", "0985", null],
  ["", "03", "1985", null],
])("day %s, month %s, year %s is %s", (day, month, year, date) => {
  expect(isoDate({ day, month, year })).toBe(date);
});

test("the pad moves on as soon as no other digit could follow", () => {
  expect(["1", "3", "4", "14"].map((digits) => isWhole("day", digits))).toEqual([false, false, true, true]);
  expect(["0", "1", "2", "12"].map((digits) => isWhole("month", digits))).toEqual([false, false, true, true]);
});

test("each word of a name gets its capital, but only the first of a message", () => {
  const typed = (keys: string, style: "name" | "text") =>
    [...keys].reduce((text, key) => text + cased(key, text, style), "");
  expect(typed("éva-marie o'neill", "name")).toBe("Éva-Marie O'Neill");
  expect(typed("please call me", "text")).toBe("Please call me");
});

test("a phone number keeps its digits and a leading plus", () => {
  expect(phoneDigits("+49 (30) 12+34")).toBe("+49301234");
});
