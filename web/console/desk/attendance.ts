/** Tells the API that somebody is at the desk, for as long as somebody is. An open page alone is not enough. */
import { byId } from "./elements";
import { send } from "./sending";

const REPORT_EVERY_MS = 10_000;
const ASK_AFTER_MS = 15 * 60_000;
const GIVE_UP_AFTER_MS = ASK_AFTER_MS + 60_000;

let path = "";
let isAway = false;
let stirredAt = Date.now();
let reportedAt = 0;
/** Reports go one after another, so that a late one cannot undo a stepping away. */
let reporting: Promise<unknown> = Promise.resolve();

export function startAttending(presencePath: string): void {
  path = presencePath;
  for (const sign of ["pointermove", "pointerdown", "keydown"]) {
    addEventListener(sign, () => {
      stirredAt = Date.now();
    });
  }
  byId("away").addEventListener("click", () => {
    isAway = !isAway;
    byId("away").setAttribute("aria-pressed", String(isAway));
    report(isAway ? "DELETE" : "PUT");
  });
}

export const isAttending = () => !isAway && Date.now() - stirredAt < GIVE_UP_AFTER_MS;

/** A report also keeps the log-in from idling out. */
export function attend(): void {
  byId("unattended").hidden = isAway || Date.now() - stirredAt < ASK_AFTER_MS;
  if (isAttending() && Date.now() - reportedAt >= REPORT_EVERY_MS) report("PUT");
}

function report(method: "PUT" | "DELETE"): void {
  reportedAt = Date.now();
  // One that fails shows as a board without this name on it, and the next may get through.
  reporting = reporting.then(() => send(`${method} ${path}`)).catch(() => {});
}
