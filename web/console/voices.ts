/** The Voices page. One reading of its form is previewed, tried and saved. */
import { paletteOf } from "../src/avatar/palette";
import type { AvatarSettings } from "../src/contract";
import { showRefusal } from "./shell/messages";
import { Preview, type Recording } from "./studio/preview";
import { openTrial, send } from "./studio/requests";
import "./studio/voices.css";

const PARTS = ["skin", "hair", "clothes"] as const;
const STANDARD = paletteOf();

const form = document.querySelector("#choice") as HTMLFormElement;
const entries = form.querySelector("tbody") as HTMLElement;
const address = `/v1/clinics/${form.dataset.clinic}/voices/${form.dataset.language}`;
const version = Number(form.dataset.version);

function field(name: string, within: Element = form) {
  return within.querySelector(`[name="${name}"]`) as HTMLInputElement;
}

function avatar() {
  const colours = PARTS.map((part) => [part, field(part).value === STANDARD[part] ? null : field(part).value]);
  return { figure: field("figure")?.value, ...Object.fromEntries(colours) } as AvatarSettings;
}

function choice() {
  const pronunciations = [...entries.children]
    .map((row) => ({ written: field("written", row).value, spoken: field("spoken", row).value }))
    .filter(({ written, spoken }) => `${written}${spoken}`.trim());
  return {
    voice: field("voice").value || null,
    speed: field("speed").valueAsNumber,
    avatar: avatar(),
    pronunciations,
    version,
  };
}

/** Points at an entry that is only half filled in. */
function isComplete(): boolean {
  for (const row of entries.children) {
    const inputs = [field("written", row), field("spoken", row)];
    for (const input of inputs) input.required = inputs.some(({ value }) => value.trim());
  }
  return form.reportValidity();
}

function look() {
  return { settings: avatar(), url: form.dataset.avatarUrl || null };
}

function showSpeed() {
  (form.querySelector("output") as Element).textContent = `${field("speed").valueAsNumber.toFixed(2)} ×`;
}

async function hear(text: string) {
  if (!isComplete()) return;
  if (!text.trim()) return showRefusal(form, "Type something to hear first.");
  const recording = send<Recording>(form, "POST", `${address}/preview`, { text, choice: choice() });
  await preview.play(recording);
  const spoken = (await recording)?.spoken;
  (form.querySelector("#spoken") as Element).textContent = spoken ? `Spoken as “${spoken}”` : "";
}

const BUTTONS: Record<string, (button: HTMLElement) => unknown> = {
  hear: () => hear(field("sentence").value),
  hearEntry: (button) => hear(field("written", button.closest("tr") as Element).value),
  removeEntry: (button) => button.closest("tr")?.remove(),
  addEntry() {
    entries.append((form.querySelector("template") as HTMLTemplateElement).content.cloneNode(true));
    field("written", entries.lastElementChild as Element).focus();
  },
  resetColours() {
    for (const part of PARTS) if (!field(part).disabled) field(part).value = STANDARD[part];
    preview.show(look());
  },
  tryIt: () => isComplete() && openTrial(form, `${address}/trial`, choice()),
};

for (const part of PARTS) if ("isUnset" in field(part).dataset) field(part).value = STANDARD[part];
const preview = new Preview(form.querySelector(".face") as HTMLElement, look());
showSpeed();

form.addEventListener("input", showSpeed);
form.addEventListener("change", () => preview.show(look()));
form.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-does]");
  if (button) BUTTONS[button.dataset.does ?? ""]?.(button);
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!(isComplete() && (await send(form, "PATCH", address, choice())))) return;
  document.dispatchEvent(new CustomEvent("leaving", { detail: { notice: "Saved. New calls use it." } }));
  location.reload();
});
