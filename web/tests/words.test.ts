import { expect, test } from "vitest";
import { firstLanguage, language } from "../src/preferences";
import { PAGE_LANGUAGES, say } from "../src/words";

const files = import.meta.glob<Record<string, string>>("../src/words/*.json", { eager: true, import: "default" });

function placeholders(words: Record<string, string> = {}) {
  return Object.entries(words).map(([word, template]) => [word, template.match(/\{\w+\}/g)?.sort()]);
}

test.each(PAGE_LANGUAGES)("%s has every sentence, with the same placeholders as English", (code) => {
  expect(placeholders(files[`../src/words/${code}.json`])).toEqual(placeholders(files["../src/words/en.json"]));
});

test.each(PAGE_LANGUAGES)("the %s keyboard can write a name in any of the languages", (code) => {
  language.value = code;
  const keys = say("keyboard.letters") + say("keyboard.more");
  expect([..."abcdefghijklmnopqrstuvwxyzäöüßàâçéèêëîïôùûœ'-0123456789"].filter((key) => !keys.includes(key))).toEqual(
    [],
  );
});

test("a language that only the agent speaks leaves the page in English", () => {
  language.value = "tr";
  expect(say("emergency.number", { number: 112 })).toBe("In an emergency, call 112.");
});

test("a phone's language is used if the clinic offers it", () => {
  expect(firstLanguage(["en", "de"], [null, "fr-FR", "de-AT"])).toBe("de");
  expect(firstLanguage(["de", "en"], ["fr-FR"])).toBe("de");
});
