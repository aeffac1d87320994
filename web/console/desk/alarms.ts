/** What reaches a receptionist who is looking elsewhere: sounds, desktop notifications and the tab's title. */
import { chime } from "../../src/waiting/sound";
import { notify } from "../shell/messages";
import { all, byId } from "./elements";
import type { LineState } from "./live";

const SIREN_HZ = 780;
const SIREN_SWING_HZ = 120;
const SIREN_SWINGS_PER_S = 1.5;
const SIREN_GAIN = 0.2;
const REMIND_EVERY_MS = 20_000;
const STOPPED: Record<LineState, string> = {
  live: "",
  lost: "The desk has lost its connection",
  logged_out: "The desk is logged out",
};

interface Concern {
  title: string;
  /** Never a name or a patient's words, since a notification shows on a locked screen and is kept by the system. */
  body: string;
}

const title = document.title;
const audio = new AudioContext();
const raised = new Map<string, Notification | undefined>();
let siren: OscillatorNode[] = [];
let chimedAtMs = 0;

export function startAlarms(): void {
  // A browser plays nothing until the page has been touched.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => audio.resume());
  audio.addEventListener("statechange", showWhatIsOff);
  byId("allow-notifications").addEventListener("click", async () => {
    const isRefused = (await Notification.requestPermission()) === "denied";
    if (isRefused) notify("The browser blocks this site’s notifications. Allow them in its site settings.", "alarm");
    showWhatIsOff();
  });
  showWhatIsOff();
}

export function soundAlarms(state: LineState): void {
  const concerns = new Map<string, Concern>();
  const alerts = all("[data-alert]");
  for (const { id, dataset } of alerts) concerns.set(id, { title: "Emergency", body: dataset.alert ?? "" });
  if (STOPPED[state]) concerns.set(state, { title: STOPPED[state], body: "It shows no new emergency." });
  if (!byId("unattended").hidden) concerns.set("unattended", { title: "Still at the desk?", body: title });
  for (const { id, dataset } of all("[data-summons]")) concerns.set(id, { title: dataset.summons ?? "", body: title });

  const news = [...concerns].filter(([id]) => !raised.has(id));
  for (const [id, concern] of news) raised.set(id, show(id, concern));
  for (const [id, notification] of raised) {
    if (concerns.has(id)) continue;
    notification?.close();
    raised.delete(id);
  }
  // An open dialog would keep the emergency's button from being pressed.
  if (alerts.some(({ id }) => news.some(([one]) => one === id))) putDialogsAside();
  setSiren(alerts.length > 0);
  const isReminderDue = state !== "live" && performance.now() - chimedAtMs > REMIND_EVERY_MS;
  if (audio.state === "running" && !alerts.length && (news.length || isReminderDue)) {
    chimedAtMs = performance.now();
    chime();
  }
  const [first] = concerns.values();
  document.title = first ? `${first.title} · ${title}` : title;
}

function show(tag: string, { title, body }: Concern): Notification | undefined {
  if (window.Notification?.permission !== "granted") return;
  const notification = new Notification(title, { body, tag, requireInteraction: true });
  notification.addEventListener("click", () => focus());
  return notification;
}

/** They stay open with all that was typed, but no longer block the page. */
function putDialogsAside(): void {
  const focus = document.activeElement as HTMLElement;
  for (const dialog of all("#sheet:modal, #delay:modal") as HTMLDialogElement[]) {
    dialog.close();
    dialog.show();
    focus.focus();
  }
}

/** It runs in the audio thread, and so goes on when the tab's timers do not. */
function setSiren(isOn: boolean): void {
  if (isOn === siren.length > 0) return;
  for (const oscillator of siren.splice(0)) oscillator.stop();
  if (!isOn) return;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: SIREN_HZ });
  const swing = new OscillatorNode(audio, { type: "square", frequency: SIREN_SWINGS_PER_S });
  swing.connect(new GainNode(audio, { gain: SIREN_SWING_HZ })).connect(tone.frequency);
  tone.connect(new GainNode(audio, { gain: SIREN_GAIN })).connect(audio.destination);
  siren = [tone, swing];
  for (const oscillator of siren) oscillator.start();
}

function showWhatIsOff(): void {
  byId("allow-sound").hidden = audio.state === "running";
  byId("allow-notifications").hidden = (window.Notification?.permission ?? "granted") === "granted";
}
