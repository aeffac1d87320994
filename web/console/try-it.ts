/** Opens a test call with a settings form's unsaved values. */
import { openTrial } from "./studio/requests";

const button = document.querySelector("[data-tries]") as HTMLButtonElement;

button.addEventListener("click", () => {
  const form = button.form as HTMLFormElement;
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  if (form.reportValidity()) openTrial(button, button.dataset.tries as string, new URLSearchParams(fields));
});
