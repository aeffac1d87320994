import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes the focus when it changes, so that a screen reader reads it and Tab leads to the first answer. */
export function Title({ text, id }: { text: string; id?: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const panel = heading.current?.closest("main");
    panel?.scrollTo({ top: 0 });
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <h1 id={id} ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}
