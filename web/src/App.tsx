import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "./api";
import { loadRoom } from "./call/call";
import type { Frontage } from "./contract";
import type { Failure } from "./failure";
import { Kiosk } from "./kiosk/Kiosk";
import { Pairing } from "./kiosk/Pairing";
import { palette } from "./palette";
import { usePolled } from "./polling";
import { firstLanguage, isLargeText, language, resetPreferences } from "./preferences";
import { FailureScreen } from "./view/FailureScreen";
import { Place } from "./view/place";
import { WaitingRoom } from "./waiting/WaitingRoom";
import { PAGE_LANGUAGES } from "./words";

/** A kiosk stays open for weeks, and follows changes to its clinic. */
const REFRESH_S = 60;
const LANGUAGE_IN_ADDRESS = new URLSearchParams(location.search).get("lang");

export function App({ api }: { api: Api }) {
  const { value: frontage, failure } = usePolled(api.frontage, REFRESH_S);
  const defaultLanguage = defaultLanguageOf(api, frontage);
  useLayoutEffect(() => resetPreferences(defaultLanguage), [defaultLanguage]);

  const root = document.documentElement;
  useLayoutEffect(() => {
    for (const [name, colour] of Object.entries(palette(frontage?.colour))) root.style.setProperty(`--${name}`, colour);
    document.title = frontage?.clinic.name ?? "Vivoxx";
    root.lang = language.value;
    root.classList.toggle("large-text", isLargeText.value);
  }, [frontage, language.value, isLargeText.value]);

  usePreloadedRoom(frontage);

  if (!frontage || failure?.kind === "unpaired") return failure ? <Refused api={api} failure={failure} /> : null;
  return (
    <Place.Provider value={{ venue: api.venue, emergencyNumber: frontage.clinic.emergencyNumber }}>
      {api.venue === "kiosk" ? (
        <Kiosk api={api} frontage={frontage} defaultLanguage={defaultLanguage} />
      ) : (
        <WaitingRoom api={api} frontage={frontage} />
      )}
    </Place.Provider>
  );
}

/** With no frontage, the address still names the clinic. */
function Refused({ api, failure }: { api: Api; failure: Failure }) {
  const { value: emergencyNumber } = usePolled(api.emergencyNumber, REFRESH_S);
  return (
    <Place.Provider value={{ venue: api.venue, emergencyNumber }}>
      <main class="alone">
        {failure.kind === "unpaired" ? <Pairing api={api} /> : <FailureScreen failure={failure} />}
      </main>
    </Place.Provider>
  );
}

/** A kiosk's browser says nothing about its patients, but a phone's does. */
function defaultLanguageOf({ venue }: Api, frontage: Frontage | undefined): string {
  if (!frontage) return firstLanguage(PAGE_LANGUAGES, [LANGUAGE_IN_ADDRESS, ...navigator.languages, "en"]);
  const ownLanguages = venue === "waiting_room" ? navigator.languages : [];
  return firstLanguage(frontage.clinic.languages, [LANGUAGE_IN_ADDRESS, ...ownLanguages]);
}

/** Fetches livekit-client behind the first screen, so that the tap need not wait for it. */
function usePreloadedRoom(frontage: Frontage | undefined): void {
  const hasFailed = useRef(false);
  useEffect(() => {
    if (!frontage) return;
    // Browsers remember a failed import. A fresh frontage shows that a reload would now get through.
    if (hasFailed.current) location.reload();
    loadRoom().catch(() => {
      hasFailed.current = true;
    });
  }, [frontage]);
}
