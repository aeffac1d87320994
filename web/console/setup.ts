/** The forms that set up organisations and clinics. */
import "./setup/setup.css";
import "./setup/branding";
import "./setup/rows";
import "./setup/settings";

const timeZone = document.querySelector<HTMLSelectElement>("select[name=timeZone]");
if (timeZone && !timeZone.value) timeZone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

const firstLanguage = document.querySelector<HTMLSelectElement>("[name=firstLanguage]");
firstLanguage?.form?.addEventListener("change", () => {
  (document.querySelector(`[name=languages][value=${firstLanguage.value}]`) as HTMLInputElement).checked = true;
});

/** What a radio button reveals is neither checked nor sent while it is hidden. */
function reveal() {
  for (const radio of document.querySelectorAll<HTMLInputElement>("[data-reveals]")) {
    const revealed = document.querySelector(radio.dataset.reveals ?? "") as HTMLFieldSetElement;
    revealed.hidden = revealed.disabled = !radio.checked;
  }
}
reveal();
document.addEventListener("change", reveal);

document.addEventListener(
  "invalid",
  ({ target }) => (target as Element).closest("details")?.setAttribute("open", ""),
  true,
);

// A report, and its Apply button, hold only for the file and the choice that it was made from.
document.addEventListener("change", () => document.querySelector("#report")?.replaceChildren());

let hasUnsaved = false;
document.addEventListener("input", ({ target }) => {
  hasUnsaved ||= (target as Element).matches("main > form[hx-post] *");
});
document.addEventListener("leaving", () => {
  hasUnsaved = false;
});
addEventListener("beforeunload", (event) => hasUnsaved && event.preventDefault());
