import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { longDate, say } from "../words";
import { DigitPad } from "./Keys";
import { DATE_PARTS, type DateDraft, type DatePart, DIGITS, isoDate, isWhole } from "./typing";

const BLANK: DateDraft = { day: "", month: "", year: "" };
const NEXT = { day: "month", month: "year", year: "year" } as const;
const PREVIOUS = { day: "day", month: "day", year: "month" } as const;

/** Spells the date out before it is sent, since people differ on whether the day or the month comes first. */
export function DatePad({ onAnswer }: { onAnswer(value: string): void }) {
  const [draft, setDraft] = useState(BLANK);
  const [active, setActive] = useState<DatePart>("day");
  const form = useRef<HTMLFormElement>(null);
  const moveTo = (part: DatePart) =>
    (form.current?.elements.namedItem(part) as HTMLElement | null)?.focus({ preventScroll: true });
  useLayoutEffect(() => moveTo("day"), []);

  function write(part: DatePart, text: string) {
    const digits = text.replace(/\D/g, "").slice(0, DIGITS[part]);
    setDraft({ ...draft, [part]: digits });
    // A full stop or a slash ends a part too: "1.2.1960".
    moveTo(digits && (isWhole(part, digits) || digits !== text) ? NEXT[part] : part);
  }
  function deleteDigit() {
    const part = draft[active] ? active : PREVIOUS[active];
    write(part, draft[part].slice(0, -1));
  }
  const date = isoDate(draft);
  function submit(event: Event) {
    event.preventDefault();
    onAnswer(date as string);
    setDraft(BLANK);
    moveTo("day");
  }

  const isImpossible = !date && draft.year.length === DIGITS.year;
  const kept = isWhole(active, draft[active]) ? "" : draft[active];
  return (
    <form class="entry date" ref={form} autocomplete="off" onSubmit={submit}>
      <div class="date-parts">
        {DATE_PARTS.map((part) => (
          <label key={part}>
            {say(`date.${part}`)}
            <input
              name={part}
              value={draft[part]}
              inputMode="none"
              aria-describedby="question"
              aria-invalid={isImpossible}
              onFocus={() => setActive(part)}
              onInput={(event) => write(part, event.currentTarget.value)}
            />
          </label>
        ))}
        <output data-invalid={isImpossible}>{isImpossible ? say("date.impossible") : date && longDate(date)}</output>
      </div>
      <DigitPad onType={(digit) => write(active, kept + digit)} onDelete={deleteDigit} canSubmit={date !== null} />
    </form>
  );
}
