/** Puts new markup on the page without taking anything from the receptionist: their draft, their focus or their aim. */
import htmx from "htmx.org";
import { Idiomorph } from "idiomorph";
import { all, byId } from "./elements";
import type { Regions } from "./live";

const CONTROL = "button, a, summary, input, textarea";
const THEIRS = ["value", "open", "aria-busy"];
const REACTION_MS = 600;

let pointer: { x: number; y: number } | undefined;
/** The control that an update last put under the pointer, and when. */
let surprise: { control: Element; atMs: number } | undefined;
/** By pane, how far it was scrolled to keep a control in place. */
const shifts = new Map<HTMLElement, number>();

export function startSteadying(): void {
  addEventListener("pointermove", ({ clientX: x, clientY: y, pointerType }) => {
    pointer = pointerType === "touch" ? undefined : { x, y };
  });
  document.documentElement.addEventListener("pointerleave", () => {
    pointer = undefined;
  });
  for (const pane of all(".pane")) pane.addEventListener("pointerleave", () => settle(pane));
  addEventListener("click", dropSurprisedClick, { capture: true });
  addEventListener("input", ({ target }) => {
    const gone = (target as Element).closest(".gone");
    if (gone && !hasDraft(gone)) gone.remove();
  });
}

export function update(regions: Regions): void {
  const aim = controlUnderPointer();
  const top = aim?.getBoundingClientRect().top ?? 0;
  const focus = document.activeElement;
  const refuges = [focus?.closest("article, li, tr"), focus?.closest(".pane")] as (HTMLElement | null)[];
  for (const [id, markup] of Object.entries(regions)) morph(byId(id), markup);
  if (aim?.isConnected) hold(aim, aim.getBoundingClientRect().top - top);
  const control = controlUnderPointer();
  if (control && control !== aim) surprise = { control, atMs: performance.now() };
  // Never to another button, which a second Enter would press.
  if (!focus?.isConnected) refuges.find((one) => one?.isConnected)?.focus({ preventScroll: true });
}

function morph(region: HTMLElement, markup: string): void {
  Idiomorph.morph(region, markup, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeAttributeUpdated: (name: string) => !THEIRS.includes(name),
      beforeNodeMorphed: (node: Node) => !isDraft(node),
      beforeNodeRemoved: mayGo,
    },
  });
  htmx.process(region);
}

/** What holds a draft stays, marked as gone, until the draft is cleared. */
function mayGo(node: Node): boolean {
  if (!(node instanceof Element) || !hasDraft(node)) return true;
  node.classList.add("gone");
  return false;
}

function isDraft(node: Node): boolean {
  return (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) && node.value !== "";
}

function hasDraft(element: Element): boolean {
  return [element, ...all("input, textarea", element)].some(isDraft);
}

function controlUnderPointer(): Element | null {
  return (pointer && document.elementFromPoint(pointer.x, pointer.y)?.closest(CONTROL)) ?? null;
}

/** Scrolls its pane by as much as the control has moved, with room added where the pane has none to scroll in. */
function hold(control: Element, movedPx: number): void {
  const pane = control.closest<HTMLElement>(".column > .pane");
  if (!pane || !movedPx) return;
  const [before, wanted] = [pane.scrollTop, pane.scrollTop + movedPx];
  const above = Number.parseFloat(pane.style.getPropertyValue("--above") || "0");
  pane.style.setProperty("--above", `${above - Math.min(wanted, 0)}px`);
  pane.style.setProperty("--below", `${pane.clientHeight}px`);
  pane.scrollTop = wanted;
  shifts.set(pane, (shifts.get(pane) ?? 0) + pane.scrollTop - before);
}

function settle(pane: HTMLElement): void {
  pane.scrollTop -= shifts.get(pane) ?? 0;
  shifts.delete(pane);
  for (const room of ["--above", "--below"]) pane.style.removeProperty(room);
}

/** A click that was on its way when another control took that place was not meant for it. */
function dropSurprisedClick(event: MouseEvent): void {
  const isByPointer = event.detail > 0;
  const isTooSoon = surprise?.control.contains(event.target as Node) && performance.now() - surprise.atMs < REACTION_MS;
  if (!(isByPointer && isTooSoon)) return;
  event.preventDefault();
  event.stopPropagation();
}
