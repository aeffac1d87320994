/** The page's own sentences. A file `<language>.json` beside this one adds a language. */
import { language } from "../preferences";
import english from "./en.json";

export type Word = keyof typeof english;

const files = import.meta.glob<typeof english>("./*.json", { eager: true, import: "default" });

export const PAGE_LANGUAGES = Object.keys(files).map((path) => path.slice("./".length, -".json".length));

export function say(word: Word, values: Record<string, string | number> = {}): string {
  const template = (files[`./${language.value}.json`] ?? english)[word];
  return template.replace(/\{(\w+)\}/g, (_placeholder, name: string) => String(values[name]));
}

/** In that language itself: "Deutsch". */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** "14 March 1985", from an ISO date. */
export function longDate(isoDate: string): string {
  const locale = say("dateLocale");
  return new Date(isoDate).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}
