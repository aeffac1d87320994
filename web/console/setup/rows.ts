/** Rows that can be added and removed: opening hours, closures, a tool's questions. */
const FRIDAY = 4;

function itemsOf(list: Element): Element {
  return list.querySelector(".items") as Element;
}

function addRow(list: Element): HTMLInputElement[] {
  const { content } = list.querySelector(":scope > template") as HTMLTemplateElement;
  const row = itemsOf(list).appendChild(document.importNode(content.firstElementChild as Element, true));
  return [...row.querySelectorAll("input")];
}

function copyToWeekdays(monday: Element) {
  const spans = [...itemsOf(monday).children].map((span) => span.querySelectorAll("input"));
  for (const day of [...(monday.parentElement?.children ?? [])].slice(1, FRIDAY + 1)) {
    itemsOf(day).replaceChildren();
    for (const times of spans) {
      for (const [at, input] of addRow(day).entries()) input.value = times[at]?.value ?? "";
    }
  }
}

document.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest("[data-adds], [data-removes], [data-copies-day]");
  const list = button?.closest(".repeated");
  if (!button || !list) return;
  if (button.matches("[data-adds]")) addRow(list)[0]?.focus();
  else if (button.matches("[data-copies-day]")) copyToWeekdays(list);
  else {
    button.closest(".items > *")?.remove();
    list.querySelector<HTMLElement>("[data-adds]")?.focus();
  }
  list.dispatchEvent(new Event("input", { bubbles: true }));
});
