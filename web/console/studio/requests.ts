/** Requests that a button makes on behalf of its form. */
import { clearRefusal, reasonOf, showRefusal } from "../shell/messages";

/** The reply, or nothing once the form shows why not. */
export async function send<Reply>(source: Element, method: string, path: string, body: object) {
  const isForm = body instanceof URLSearchParams;
  const response = await fetch(path, {
    method,
    headers: isForm ? {} : { "Content-Type": "application/json" },
    body: isForm ? body : JSON.stringify(body),
  }).catch(() => undefined);
  clearRefusal(source);
  if (response?.ok) return (await response.json()) as Reply;
  showRefusal(source, reasonOf(response?.status ?? 0, (await response?.text()) ?? ""));
  return undefined;
}

/** Opens the test call in a tab of its own, so that the form keeps its unsaved values. */
export async function openTrial(source: Element, path: string, body: object) {
  const tab = window.open("", "_blank"); // Browsers allow this only straight after a click.
  if (!tab) return showRefusal(source, "The browser blocked the test call’s tab. Allow pop-ups for this site.");
  const trial = await send<{ url: string }>(source, "POST", path, body);
  if (trial) tab.location.replace(new URL(trial.url, location.href));
  else tab.close();
}
