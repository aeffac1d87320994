import { CalendarPlus, Siren } from "lucide-preact";
import { useContext, useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { Card } from "../contract";
import { say } from "../words";
import { Place } from "./place";

/** More makes a code too fine for a phone to read from a screen. */
const MAX_QR_CHARS = 900;

export function CardView({ card }: { card: Card }) {
  const labelled = card.rows.filter((row) => row.label);
  const paragraphs = card.rows.filter((row) => !row.label);
  return (
    <article class="card" data-urgent={card.isUrgent} data-untitled={!card.title}>
      <div class="card-text">
        {card.title && (
          <h2>
            {card.isUrgent && <Siren />}
            {card.title}
          </h2>
        )}
        {paragraphs.map(({ value }) => (
          <p key={value}>{value}</p>
        ))}
        {labelled.length > 0 && (
          <dl>
            {labelled.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {card.ticket && (
        <p class="stub ticket">
          {say("card.ticket")}
          <strong>{card.ticket}</strong>
          <small>{say("card.ticketHint")}</small>
        </p>
      )}
      {card.calendar && <Calendar event={card.calendar} />}
    </article>
  );
}

/** A kiosk shows a code for the patient's phone. On that phone itself, the event is a file. */
function Calendar({ event }: { event: string }) {
  if (useContext(Place).venue === "kiosk") return event.length > MAX_QR_CHARS ? null : <QrCode text={event} />;
  return (
    <p class="stub">
      <a
        class="button"
        download="appointment.ics"
        href={`data:text/calendar;charset=utf-8,${encodeURIComponent(event)}`}
      >
        <CalendarPlus />
        {say("card.download")}
      </a>
    </p>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <figure class="stub qr">
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true" shape-rendering="crispEdges">
        <path d={squares} />
      </svg>
      <figcaption>{say("card.scan")}</figcaption>
    </figure>
  );
}
