import { DoorOpen, MessageCircleQuestion, Video } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { WaitingPlace } from "../contract";
import type { Failure } from "../failure";
import { EmergencyLine, Notice } from "../view/FailureScreen";
import { Title } from "../view/Title";
import { say } from "../words";
import { chime } from "./sound";

export function Queue({ place, failure, onAsk }: { place: WaitingPlace; failure?: Failure; onAsk(): void }) {
  return (
    <section class="screen queue">
      {failure && <Notice text={say("notice.stale")} cause={failure.message} />}
      <Title text={say("queue.title")} />
      <div class="position" role="status">
        {place.position !== null && <strong>{place.position}</strong>}
        <p>
          <b>{say(place.position === 1 ? "queue.next" : "queue.place")}</b>
          {place.delayMinutes > 0 && say("queue.delay", { minutes: place.delayMinutes })}
        </p>
      </div>
      <p class="aside">{say("queue.hint")}</p>
      <button type="button" onClick={onAsk}>
        <MessageCircleQuestion />
        {say("queue.ask")}
      </button>
      {!failure && <EmergencyLine />}
    </section>
  );
}

export function Admitted({ visitUrl }: { visitUrl: string | null }) {
  useEffect(chime, []);
  const hasLink = visitUrl !== null && /^https?:\/\//i.test(visitUrl);
  return (
    <section class="screen admitted" role="alert">
      <DoorOpen class="emblem" />
      <Title text={say("admitted.title")} />
      <p class="lead">{say(hasLink ? "admitted.lead" : "admitted.noLink")}</p>
      {/* A new tab, since this page may be a frame in the clinic's site. */}
      {hasLink && (
        <a class="button primary start" href={visitUrl} target="_blank" rel="noreferrer">
          <Video />
          {say("admitted.join")}
        </a>
      )}
    </section>
  );
}
