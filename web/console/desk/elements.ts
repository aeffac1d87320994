export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** Handles clicks on whatever has this `data-` attribute, now or later. */
export function onClick(attribute: string, handle: (value: string, button: HTMLElement) => void): void {
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>(`button[data-${attribute}]`);
    if (button) handle(button.getAttribute(`data-${attribute}`) ?? "", button);
  });
}
