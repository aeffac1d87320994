import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Place } from "../view/place";
import { say } from "../words";
import { DigitPad, Keyboard, Submit } from "./Keys";
import { cased, phoneDigits } from "./typing";

const MAX_CHARS = { name: 200, text: 2000, digits: 16 };

interface Props {
  style: keyof typeof MAX_CHARS;
  canHear: boolean;
  onAnswer(value: string): void;
}

export function TextEntry({ style, canHear, onAnswer }: Props) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  // People type faster on their own phone's keyboard.
  const hasOwnKeys = useContext(Place).venue === "waiting_room" && style !== "digits";

  function take(input: HTMLInputElement) {
    const kept = (style === "digits" ? phoneDigits(input.value) : input.value).slice(0, MAX_CHARS[style]);
    if (kept !== input.value) input.value = kept;
    setText(kept);
  }
  /** Replaces the selection, or else `backspaces` characters before the caret. */
  function edit(character: string, backspaces: number) {
    const input = field.current as HTMLInputElement;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const from = start === end ? Math.max(0, start - backspaces) : start;
    input.setRangeText(cased(character, input.value.slice(0, from), style), from, end, "end");
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
    take(input);
  }
  function submit(event: Event) {
    event.preventDefault();
    onAnswer(text.trim());
    setText("");
    field.current?.focus({ preventScroll: true });
  }

  const canSubmit = text.trim() !== "";
  const Keys = style === "digits" ? DigitPad : Keyboard;
  return (
    <form class={`entry ${style}`} autocomplete="off" onSubmit={submit}>
      <label>
        {say(canHear ? `entry.${style}` : "entry.unheard")}
        <input
          ref={field}
          value={text}
          inputMode={hasOwnKeys ? "text" : "none"}
          autocomplete="off"
          autocapitalize={style === "name" ? "words" : "sentences"}
          spellcheck={false}
          aria-describedby="question"
          onInput={(event) => take(event.currentTarget)}
        />
      </label>
      {hasOwnKeys ? (
        <Submit canSubmit={canSubmit} />
      ) : (
        <Keys onType={(character) => edit(character, 0)} onDelete={() => edit("", 1)} canSubmit={canSubmit} hasPlus />
      )}
    </form>
  );
}
