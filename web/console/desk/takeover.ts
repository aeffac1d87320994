/** Taking a call over, by typing or by voice, and handing it back. */
import type { SessionTicket } from "../../src/contract";
import { notify } from "../shell/messages";
import { isAttending } from "./attendance";
import { all, byId, onClick } from "./elements";
import { send } from "./sending";
import type { Voice } from "./voice";

const RENEW_EVERY_MS = 10_000;

/** The calls whose lease this page renews, and whether the board has shown them as ours yet. */
const held = new Map<string, { renewal: Promise<unknown>; renewedAt: number; isShown: boolean }>();
let voice: Voice | undefined;

const pathOf = (sessionId: string) => `/v1/sessions/${sessionId}/takeover`;
const complain = (error: Error) => notify(error.message, "alarm");
const shownAsOurs = () => all("[data-hands-back]:not(.gone *)").map(({ dataset }) => dataset.handsBack ?? "");

export function startTakingOver(): void {
  for (const sessionId of shownAsOurs())
    held.set(sessionId, { renewal: Promise.resolve(), renewedAt: 0, isShown: true });
  onClick("takes-over", (sessionId) => takeOver(sessionId).catch(complain));
  onClick("joins", (sessionId) => join(sessionId).catch(complain));
  onClick("hands-back", (sessionId) => handBack(sessionId).catch(complain));
  addEventListener("beforeunload", (event) => voice?.isOn && event.preventDefault());
}

/** After each update of the board. A page that nobody attends lets its calls lapse. */
export function keepCalls(): void {
  const ours = shownAsOurs();
  for (const [sessionId, lease] of held) {
    if (!ours.includes(sessionId)) {
      if (lease.isShown) letGo(sessionId);
    } else if (!lease.isShown) {
      lease.isShown = true;
      byId(`call-${sessionId}-text`)?.focus();
    } else if (isAttending() && Date.now() - lease.renewedAt >= RENEW_EVERY_MS) {
      // If renewals go on failing, the lease lapses and the board says so.
      Object.assign(lease, { renewedAt: Date.now(), renewal: send(`POST ${pathOf(sessionId)}`).catch(() => {}) });
    }
  }
}

async function takeOver(sessionId: string): Promise<SessionTicket> {
  const ticket = (await send<SessionTicket>(`POST ${pathOf(sessionId)}`)) as SessionTicket;
  held.set(sessionId, { renewal: Promise.resolve(), renewedAt: Date.now(), isShown: false });
  keepCalls();
  return ticket;
}

/** One room at a time. A call that is left stays ours, by typing. */
async function join(sessionId: string): Promise<void> {
  const [ticket, { Voice }] = await Promise.all([takeOver(sessionId), import("./voice")]);
  voice?.leave();
  voice = held.has(sessionId) ? new Voice(ticket) : undefined;
}

async function handBack(sessionId: string): Promise<void> {
  const renewal = held.get(sessionId)?.renewal;
  letGo(sessionId);
  await renewal; // One that arrived afterwards would take the call again.
  await send(`DELETE ${pathOf(sessionId)}`);
}

function letGo(sessionId: string): void {
  held.delete(sessionId);
  if (voice?.sessionId === sessionId) voice.leave();
}
