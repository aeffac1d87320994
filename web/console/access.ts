/** The pages of log-ins, people, keys and kiosks. */
import "./access/access.css";

// A one-time link's secret is its fragment, which reaches no log.
function takeSecret() {
  for (const field of document.querySelectorAll<HTMLInputElement>("input[name=secret]")) {
    field.value = location.hash.slice(1);
  }
}
takeSecret();
addEventListener("hashchange", takeSecret);

document.addEventListener("listChanged", () => {
  document.querySelector<HTMLDialogElement>("#adding")?.close();
  document.querySelector<HTMLFormElement>("#adding form")?.reset();
  scrollTo({ top: 0 });
});

document.addEventListener("change", ({ target }) => {
  const { name, value, form } = target as HTMLInputElement;
  if (name !== "role") return;
  for (const choices of form?.querySelectorAll<HTMLFieldSetElement>(".choices") ?? []) {
    choices.disabled = value === "operator";
  }
});
