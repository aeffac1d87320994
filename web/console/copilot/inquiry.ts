/** One receptionist's questions. A session is held only while they ask, as it takes a patient's place on a worker. */
import { effect, signal } from "@preact/signals";
import { advance, NOT_BEGUN } from "../../src/call/conversation";
import { Microphone } from "../../src/call/microphone";
import type { Line } from "../../src/call/room";
import { Speaker } from "../../src/call/speaker";
import type { FromPage, NewSession, ReportView, Screen, SessionTicket, ToPage } from "../../src/contract";
import { reasonOf } from "../shell/messages";

const JOIN_WAIT_MS = 12_000;
/** Without a new report for this long, the session ends and the microphone closes. The query is kept. */
const IDLE_MS = 45_000;

export class Inquiry {
  readonly conversation = signal(NOT_BEGUN);
  readonly report = signal<ReportView | null>(null);
  readonly names = signal<Record<string, string>>({});
  readonly question = signal("");
  readonly isWaiting = signal(false);
  readonly fault = signal("");
  readonly language;
  readonly microphone = new Microphone();
  private session: AbortController | null = null;
  private line: Line | null = null;
  private unsent: FromPage[] = [];
  private timer: number | undefined;

  constructor(
    private readonly clinicId: string,
    readonly languages: string[],
  ) {
    this.language = signal(languages[0] ?? "en");
  }

  type(text: string): void {
    this.question.value = text;
    this.send({ type: "typed", text });
  }

  tap(change: string): void {
    this.question.value = "";
    this.send(tapOf(change));
  }

  startAgain(): void {
    this.question.value = "";
    this.report.value = null;
    if (this.session) this.send({ type: "pressed", control: "start_again", language: null });
    else this.conversation.value = NOT_BEGUN;
  }

  speak(language: string): void {
    this.language.value = language;
    if (this.session) this.send({ type: "pressed", control: "language", language });
  }

  listen(isWanted: boolean): void {
    if (isWanted) {
      this.dial();
      this.microphone.open();
    } else this.microphone.close();
  }

  private send(message: FromPage): void {
    this.dial();
    this.isWaiting.value = true;
    if (this.line && this.conversation.value.screen) {
      this.line.send(message);
      this.hangUpAfter(IDLE_MS);
    } else this.unsent.push(message);
  }

  private async dial(): Promise<void> {
    if (this.session) return;
    this.session = new AbortController();
    const ended = this.session.signal;
    const speaker = new Speaker();
    ended.addEventListener("abort", () => speaker.close());
    this.conversation.value = NOT_BEGUN;
    this.fault.value = "";
    this.unsent = this.report.value ? [tapOf(this.report.value.query)] : [];
    this.hangUpAfter(JOIN_WAIT_MS, "The copilot does not answer. Check the worker, then ask again.");
    try {
      const wish: Partial<NewSession> = { clinicId: this.clinicId, locale: this.language.value, agent: "desk-copilot" };
      const [ticket, { joinRoom }] = await Promise.all([
        fetchJson<SessionTicket>("/v1/sessions", wish),
        import("../../src/call/room"),
      ]);
      if (ended.aborted) return;
      const line = joinRoom(ticket, {
        onMessage: (message) => this.receive(message),
        onVoice: (track) => speaker.play(track),
        onPulse() {},
        onLost: (failure) => ended.aborted || this.hangUp(failure.message),
      });
      this.hold(line, ended);
    } catch (error) {
      if (!ended.aborted) this.hangUp((error as Error).message);
    }
  }

  private hold(line: Line, ended: AbortSignal): void {
    this.line = line;
    const stopSpeaking = effect(() => {
      const microphone = this.microphone.state.value;
      // It fails only with the room, which says so itself.
      if (microphone.kind === "open") line.speakThrough(microphone.track).catch(() => {});
    });
    ended.addEventListener("abort", () => {
      stopSpeaking();
      line.leave();
    });
  }

  private receive(message: ToPage): void {
    if (message.type === "visemes" || message.type === "rest") return;
    if (message.type === "ended") return void this.hangUp();
    if (message.type === "trouble" && message.isFatal) return void this.hangUp(message.message);
    const isFirst = this.conversation.value.screen === null;
    this.conversation.value = advance(this.conversation.value, message);
    const { heard, screen } = this.conversation.value;
    if (message.type === "caption" && message.role === "caller" && heard?.text) this.question.value = heard.text;
    if (screen !== message) return;
    if (isFirst) this.hangUpAfter(IDLE_MS);
    if (isFirst && this.unsent.length) for (const unsent of this.unsent.splice(0)) this.line?.send(unsent);
    else this.show(screen);
  }

  private show({ report, language }: Screen): void {
    if (report?.query !== this.report.value?.query) this.hangUpAfter(IDLE_MS);
    this.report.value = report;
    this.language.value = language;
    this.isWaiting.value = false;
    this.findNames(report?.rows.flatMap(({ patientId }) => patientId ?? []) ?? []);
  }

  /** Names are kept by id, so an answer that comes late cannot be put to the wrong row. */
  private async findNames(patientIds: string[]): Promise<void> {
    const unknown = new URLSearchParams(patientIds.filter((id) => !this.names.value[id]).map((id) => ["ids", id]));
    if (!unknown.size) return;
    try {
      const found = await fetchJson<Record<string, string>>(`/v1/clinics/${this.clinicId}/patient-names?${unknown}`);
      this.names.value = { ...this.names.value, ...found };
    } catch (error) {
      this.fault.value = (error as Error).message;
    }
  }

  private hangUpAfter(waitMs: number, fault = ""): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.hangUp(fault), waitMs);
  }

  private hangUp(fault = ""): void {
    clearTimeout(this.timer);
    this.session?.abort();
    this.session = this.line = null;
    this.microphone.close();
    this.isWaiting.value = false;
    this.fault.value = fault;
  }
}

function tapOf(change: string): FromPage {
  return { type: "tapped", turnId: 0, value: change, proposalId: null };
}

async function fetchJson<Body>(path: string, sent?: object): Promise<Body> {
  const posting = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(sent) };
  const response = await fetch(path, sent ? posting : {}).catch(() => null);
  if (!response?.ok) throw new Error(reasonOf(response?.status ?? 0, (await response?.text()) ?? ""));
  return response.json();
}
