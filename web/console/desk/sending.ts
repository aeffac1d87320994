/** Buttons and forms with `data-sends="METHOD /path"` call that JSON route. The stream then shows what came of it. */
import { clearRefusal, notify, reasonOf, showRefusal } from "../shell/messages";
import { all, onClick } from "./elements";

const TIMEOUT_MS = 15_000;

export function startSending(): void {
  onClick("sends", (_request, button) => act(button));
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.dataset.sends) return;
    event.preventDefault();
    submit(form, event.submitter);
  });
}

/** Gives the reply's body. A failure's message is fit to be shown. */
export async function send<Reply>(request: string, body?: object): Promise<Reply | undefined> {
  const [method, path = ""] = request.split(" ");
  const json = body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(path, { method, signal: AbortSignal.timeout(TIMEOUT_MS), ...json }).catch(() => undefined);
  const text = (await reply?.text()) ?? "";
  if (!reply?.ok) throw new Error(reasonOf(reply?.status ?? 0, text));
  return text ? JSON.parse(text) : undefined;
}

async function submit(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const sent = Object.fromEntries([...new FormData(form, submitter)].filter(([, value]) => value !== ""));
  if (!(await act(form, sent))) return;
  form.closest("dialog")?.close();
  // What has been typed since is the next draft.
  for (const field of all("#desk .pane :is(input, textarea)").filter((one) =>
    form.contains(one),
  ) as HTMLInputElement[]) {
    const said = String(sent[field.name] ?? "");
    if (field.value.startsWith(said)) field.value = field.value.slice(said.length);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

async function act(source: HTMLElement, body?: object): Promise<boolean> {
  if (source.hasAttribute("aria-busy")) return false;
  source.setAttribute("aria-busy", "true");
  try {
    const notice = (await send<{ notice?: string }>(source.dataset.sends ?? "", body))?.notice ?? source.dataset.notice;
    clearRefusal(source);
    if (notice) notify(notice);
    return true;
  } catch (error) {
    // On the board, the next update might take the form away, and a refusal inside it.
    if (source.closest("dialog")) showRefusal(source, (error as Error).message);
    else notify((error as Error).message, "alarm");
    return false;
  } finally {
    source.removeAttribute("aria-busy");
  }
}
