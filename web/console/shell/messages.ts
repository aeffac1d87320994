/** The console's ways of speaking up. All take plain text. */
const NOTICE_MS = 5000;
const NOTICE_KEY = "vivoxx.notice";

/** A passing word at the top of the window. */
export function notify(text: string, tone: "good" | "alarm" = "good") {
  const notices = document.querySelector("#notices");
  const notice = Object.assign(document.createElement("p"), { className: tone, textContent: text });
  notices?.replaceChildren(notice);
  setTimeout(() => notice.remove(), tone === "good" ? NOTICE_MS : 3 * NOTICE_MS);
}

export function notifyNextPage(text: string) {
  sessionStorage.setItem(NOTICE_KEY, text);
}

export function notifyFromLastPage() {
  const text = sessionStorage.getItem(NOTICE_KEY);
  sessionStorage.removeItem(NOTICE_KEY);
  if (text) notify(text);
}

/** In the form that `source` belongs to, which keeps what was typed, or else as a notice. */
export function showRefusal(source: Element, text: string) {
  const form = source.closest("form");
  if (!form) return notify(text, "alarm");
  clearRefusal(form);
  const refusal = Object.assign(document.createElement("p"), { className: "refusal note alarm", textContent: text });
  refusal.setAttribute("role", "alert");
  const buttons = [...form.querySelectorAll(":scope > .actions")].at(-1);
  if (buttons?.matches(".sticky")) buttons.prepend(refusal);
  else form.insertBefore(refusal, buttons ?? null);
  refusal.scrollIntoView({ block: "nearest" });
}

/** The words for a failed request. A `status` of 0 means that no answer came. */
export function reasonOf(status: number, body: string): string {
  if (status === 401) return "You have been logged out. Log in again in another tab, then try again here.";
  try {
    return JSON.parse(body).message;
  } catch {
    return "Vivoxx cannot be reached. Check the network, then try again.";
  }
}

export function clearRefusal(source: Element) {
  source.closest("form")?.querySelector(".refusal")?.remove();
}

export function ask(question: string, yes: string): Promise<boolean> {
  const dialog = document.querySelector("#confirm") as HTMLDialogElement;
  (dialog.querySelector("p") as Element).textContent = question;
  (dialog.querySelector(".primary") as Element).textContent = yes || "Yes";
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
