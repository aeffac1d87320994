/** What the fields make of the keys that are pressed. */

/** On-screen keys have no shift: a name's words and a message's first word get their capital by themselves. */
export function cased(character: string, before: string, style: "name" | "text" | "digits"): string {
  const wordStart = style === "name" ? /(^|[ '-])$/ : /^$/;
  return wordStart.test(before) && character !== "ß" ? character.toUpperCase() : character;
}

export function phoneDigits(text: string): string {
  return (text.trimStart().startsWith("+") ? "+" : "") + text.replace(/\D/g, "");
}

export const DATE_PARTS = ["day", "month", "year"] as const;
export type DatePart = (typeof DATE_PARTS)[number];
export type DateDraft = Record<DatePart, string>;

export const DIGITS: Record<DatePart, number> = { day: 2, month: 2, year: 4 };
const HIGHEST_FIRST_DIGIT: Record<DatePart, number> = { day: 3, month: 1, year: 9 };

/** Whether no further digit could belong to this part: "4" is a whole day, "1" may become "14". */
export function isWhole(part: DatePart, digits: string): boolean {
  return digits.length >= DIGITS[part] || Number(digits[0]) > HIGHEST_FIRST_DIGIT[part];
}

/** Null for a date that is unfinished, or that no calendar has. */
export function isoDate({ day, month, year }: DateDraft): string | null {
  const written = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^(19|20)\d\d$/.test(year) && new Date(written).toJSON()?.startsWith(written) ? written : null;
}
