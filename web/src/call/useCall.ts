import { useState } from "preact/hooks";
import type { Api } from "../api";
import { Call } from "./call";

/** The page's one call, if any. Finishing drops it, and with it all that was said and shown. */
export function useCall(api: Api) {
  const [call, setCall] = useState<Call | null>(null);
  function start(wantsStaff = false): void {
    call?.hangUp();
    setCall(new Call(api, wantsStaff));
  }
  function finish(): void {
    call?.hangUp();
    setCall(null);
  }
  function askForHelp(): void {
    if (call && call.status.value.kind !== "ended") call.press("call_staff");
    else start(true);
  }
  return { call, start: () => start(), finish, askForHelp };
}
