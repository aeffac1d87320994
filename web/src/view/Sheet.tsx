import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words";

interface Props {
  title: string;
  closeLabel?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, closeLabel = say("control.close"), onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog class="sheet" ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" class="primary" onClick={onClose}>
        {closeLabel}
      </button>
    </dialog>
  );
}
