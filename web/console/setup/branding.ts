/** Shows a colour as the kiosk will, and sends a logo or an avatar as soon as it is chosen. */
import { palette } from "../../src/palette";
import { notifyNextPage, reasonOf, showRefusal } from "../shell/messages";

const colour = document.querySelector<HTMLInputElement>("[name=colour]");
const swatch = document.querySelector<HTMLElement>(".swatch");

function paint() {
  for (const [name, value] of Object.entries(palette(colour?.value))) swatch?.style.setProperty(`--${name}`, value);
}
paint();
colour?.addEventListener("input", paint);

for (const form of document.querySelectorAll<HTMLFormElement>("[data-uploads]")) {
  form.addEventListener("change", async ({ target }) => {
    const body = (target as HTMLInputElement).files?.[0];
    if (!body) return;
    const reply = await fetch(form.dataset.uploads ?? "", { method: "PUT", body }).catch(() => Response.error());
    form.reset();
    if (!reply.ok) return showRefusal(form, reasonOf(reply.status, await reply.text()));
    notifyNextPage("Uploaded.");
    location.reload();
  });
}
