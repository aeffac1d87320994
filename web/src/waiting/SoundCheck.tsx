import { ArrowRight, Check, Mic, MicOff, Volume2 } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Microphone } from "../call/microphone";
import { Notice } from "../view/FailureScreen";
import { LanguageChoice } from "../view/LanguageChoice";
import { Title } from "../view/Title";
import { say } from "../words";
import { chime, watchLevel } from "./sound";

const SPEECH_LEVEL = 0.05;

export function SoundCheck({ languages, onDone }: { languages: string[]; onDone(): void }) {
  const microphone = useMemo(() => new Microphone(), []);
  const state = microphone.state.value;
  useEffect(() => () => microphone.close(), []);
  return (
    <section class="screen sound-check">
      <Title text={say("setup.title")} />
      {state.kind === "refused" ? (
        <Notice text={say("notice.microphone")} cause={state.cause} />
      ) : (
        <p class="lead">{say("setup.lead")}</p>
      )}
      <div class="answers tasks">
        <SpeakerCheck />
        <MicrophoneCheck microphone={microphone} />
      </div>
      <button type="button" class="primary start" onClick={onDone}>
        {say("setup.checkIn")}
        <ArrowRight />
      </button>
      <LanguageChoice languages={languages} />
    </section>
  );
}

function SpeakerCheck() {
  const [hasPlayed, setPlayed] = useState(false);
  function play() {
    chime();
    setPlayed(true);
  }
  return (
    <button type="button" onClick={play}>
      <Volume2 />
      <span>
        {say("setup.speaker")}
        <small aria-live="polite"> {say(hasPlayed ? "setup.speaker.played" : "setup.speaker.untried")}</small>
      </span>
    </button>
  );
}

function MicrophoneCheck({ microphone }: { microphone: Microphone }) {
  const state = microphone.state.value;
  const [level, setLevel] = useState(0);
  const [isHeard, setHeard] = useState(false);
  useEffect(() => (state.kind === "open" ? watchLevel(state.track, setLevel) : undefined), [state]);
  useEffect(() => void (level > SPEECH_LEVEL && setHeard(true)), [level]);

  const result = state.kind === "open" && isHeard ? "heard" : state.kind;
  const Icon = { heard: Check, refused: MicOff, closed: Mic, asking: Mic, open: Mic }[result];
  return (
    <button type="button" class="microphone-check" data-result={result} onClick={microphone.open}>
      <Icon style={{ "--level": Math.sqrt(level) }} />
      <span>
        {say("setup.microphone")}
        <small aria-live="polite"> {say(`setup.microphone.${result}`)}</small>
      </span>
    </button>
  );
}
