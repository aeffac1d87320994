/** A setting belongs to this layer from its first edit until it is reset. */
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function markOwn(setting: Element, isOwn: boolean) {
  (setting.querySelector("[name=own]") as HTMLInputElement).checked = isOwn;
}

function reset(setting: HTMLElement) {
  const inherited = JSON.parse(setting.dataset.inherited ?? "");
  const controls = setting.querySelectorAll<Control>(`[name="${setting.dataset.path}"]`);
  for (const control of controls) {
    if (Array.isArray(inherited)) (control as HTMLInputElement).checked = inherited.includes(control.value);
    else control.value = inherited;
  }
  markOwn(setting, false);
  controls[0]?.focus();
  setting.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  const setting = (target as Element).closest<HTMLElement>(".setting");
  if (setting && (target as Control).name === setting.dataset.path) markOwn(setting, true);
});

document.addEventListener("click", ({ target }) => {
  const setting = (target as Element).closest("[data-resets]")?.closest<HTMLElement>(".setting");
  if (setting) reset(setting);
});
