import { CircleAlert, Hourglass, Link2Off, Phone, WifiOff } from "lucide-preact";
import { useContext } from "preact/hooks";
import type { Failure, FailureKind } from "../failure";
import { say } from "../words";
import { Place } from "./place";
import { Title } from "./Title";

const ICONS: Record<FailureKind, typeof Phone> = {
  offline: WifiOff,
  interrupted: WifiOff,
  busy: Hourglass,
  unavailable: Hourglass,
  broken: CircleAlert,
  linkExpired: Link2Off,
  linkUnknown: Link2Off,
  unpaired: Link2Off,
};

export function FailureScreen({ failure, onRetry }: { failure: Failure; onRetry?(): void }) {
  const { venue } = useContext(Place);
  const Icon = ICONS[failure.kind];
  return (
    <section class="screen failure" role="alert" data-failure={failure.kind}>
      <Icon class="emblem" />
      <Title text={say(`failure.${failure.kind}`)} />
      {failure.mayPass ? (
        <p class="lead">{`${say("failure.retrying")} ${say(`staff.later.${venue}`)}`}</p>
      ) : (
        <StaffLine />
      )}
      <EmergencyLine />
      {onRetry && !failure.mayPass && (
        <button type="button" onClick={onRetry}>
          {say("control.retry")}
        </button>
      )}
      <Cause text={failure.message} />
    </section>
  );
}

/** A fault that the patient can work around, shown above the screen. */
export function Notice({ text, cause }: { text: string; cause: string }) {
  return (
    <div class="notice" role="alert">
      <CircleAlert />
      <div>
        <p>
          {text} <b>{useEmergencySentence()}</b>
        </p>
        <Cause text={cause} />
      </div>
    </div>
  );
}

export function StaffLine() {
  return <p class="lead">{say(`staff.${useContext(Place).venue}`)}</p>;
}

export function EmergencyLine() {
  return (
    <p class="emergency">
      <Phone />
      {useEmergencySentence()}
    </p>
  );
}

function useEmergencySentence(): string {
  const number = useContext(Place).emergencyNumber;
  return number ? say("emergency.number", { number }) : say("emergency.unknown");
}

function Cause({ text }: { text: string }) {
  return (
    <small class="cause">
      {say("failure.cause")} <span lang="en">{text}</span>
    </small>
  );
}
