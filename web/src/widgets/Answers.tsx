import {
  CalendarClock,
  CalendarDays,
  CalendarPlus,
  CalendarX,
  Check,
  ChevronRight,
  Clock,
  ConciergeBell,
  MessageSquareText,
  Sparkle,
  UserCheck,
  X,
} from "lucide-preact";
import type { Button, Buttons } from "../contract";

const ICONS: Record<string, typeof Check> = {
  check_in: UserCheck,
  book_appointment: CalendarPlus,
  move_appointment: CalendarClock,
  cancel_appointment: CalendarX,
  find_appointments: CalendarDays,
  leave_request: MessageSquareText,
  opening_hours: Clock,
  call_staff: ConciergeBell,
  yes: Check,
  no: X,
};

interface Props {
  widget: Buttons;
  /** Leaves room for a card. */
  isBrief: boolean;
  onAnswer(value: string): void;
}

export function Answers({ widget, isBrief, onAnswer }: Props) {
  function answerButton({ value, label, detail, isMinor }: Button) {
    const Icon = widget.style === "options" ? ChevronRight : (ICONS[value] ?? Sparkle);
    const isYes = widget.style === "yes_no" && value === "yes";
    return (
      <button
        key={value}
        type="button"
        value={value}
        class={isYes ? "primary" : undefined}
        data-minor={isMinor}
        onClick={() => onAnswer(value)}
      >
        {!isMinor && <Icon />}
        <span>
          {label}
          {detail && <small> {detail}</small>}
        </span>
      </button>
    );
  }
  const waysOut = widget.style === "tasks" ? [] : widget.buttons.filter((button) => button.isMinor);
  const answers = widget.buttons.filter((button) => !waysOut.includes(button));
  return (
    <>
      <div class={`answers ${widget.style}`} data-brief={isBrief} data-many={answers.length > 3}>
        {answers.map(answerButton)}
      </div>
      {waysOut.length > 0 && <div class="ways-out">{waysOut.map(answerButton)}</div>}
    </>
  );
}
