/** What a patient can adjust. It lives in memory only, and the next patient starts from the defaults. */
import { batch, signal } from "@preact/signals";

export const VOLUMES = [0, 0.1, 0.22, 0.42, 0.7, 1];
const DEFAULT_VOLUME_STEP = 4;

export const language = signal("en");
export const volumeStep = signal(DEFAULT_VOLUME_STEP);
export const isLargeText = signal(false);
export const isPushToTalk = signal(false);

export function resetPreferences(defaultLanguage: string): void {
  batch(() => {
    language.value = defaultLanguage;
    volumeStep.value = DEFAULT_VOLUME_STEP;
    isLargeText.value = false;
    isPushToTalk.value = false;
  });
}

/** The first of the locales `wished` (`de-AT`) whose language is offered, or else the first that is offered. */
export function firstLanguage(offered: readonly string[], wished: readonly (string | null)[]): string {
  return (
    wished.map((locale) => locale?.split("-")[0] ?? "").find((code) => offered.includes(code)) ?? offered[0] ?? "en"
  );
}
