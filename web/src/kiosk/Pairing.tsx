import { useState } from "preact/hooks";
import type { Api } from "../api";
import { Failure } from "../failure";
import { EmergencyLine, StaffLine } from "../view/FailureScreen";
import { Title } from "../view/Title";
import { TextEntry } from "../widgets/TextEntry";
import { say } from "../words";

/** What a kiosk shows until staff have typed the console's code on it. */
export function Pairing({ api }: { api: Api }) {
  const [failure, setFailure] = useState<Failure>();
  function pair(code: string) {
    api.pair(code).then(
      () => location.reload(),
      (error) => setFailure(Failure.of(error)),
    );
  }
  return (
    <section class="screen pairing">
      <Title text={say("failure.unpaired")} />
      <StaffLine />
      <EmergencyLine />
      <p id="question">{say("pairing.hint")}</p>
      <TextEntry style="digits" canHear={false} onAnswer={pair} />
      <p class="cause" role="alert" lang="en">
        {failure?.message}
      </p>
    </section>
  );
}
