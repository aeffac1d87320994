/** Counts typing and clicking as activity, and hides the page once its log-in has ended. */
import "./access/idle.css";

const CHECK_EVERY_MS = 30_000;
const cover = document.querySelector("#logged-out") as HTMLDialogElement;
let wasActive = false;

async function check() {
  const headers: HeadersInit = wasActive ? {} : { "X-Vivoxx-Poll": "1" };
  wasActive = false;
  const response = await fetch("/v1/me", { headers }).catch(() => null);
  if (response?.status === 401) cover.showModal();
  else if (response?.ok && (await response.json()).id !== cover.dataset.staff) location.reload();
  else if (response?.ok) cover.close();
}

for (const kind of ["keydown", "pointerdown", "wheel"]) {
  addEventListener(kind, () => (wasActive = true), { passive: true });
}
addEventListener("focus", check);
cover.addEventListener("cancel", (event) => event.preventDefault());
// A browser closes a dialog at the second Escape, whatever the page says.
cover.addEventListener("close", check);
setInterval(check, CHECK_EVERY_MS);
