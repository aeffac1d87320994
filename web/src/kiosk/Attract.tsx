import { ArrowRight, MicOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { DemoPatient, Frontage } from "../contract";
import { isLargeText, language } from "../preferences";
import { LanguageChoice } from "../view/LanguageChoice";
import { Title } from "../view/Title";
import { longDate, say } from "../words";

const DEMO_PATIENTS_SHOWN = 2;

export function Attract({ frontage, onStart, onIdle }: { frontage: Frontage; onStart(): void; onIdle(): void }) {
  // Someone may choose a language and walk away.
  useEffect(() => {
    const timer = setTimeout(onIdle, frontage.idleTimeoutS * 1000);
    return () => clearTimeout(timer);
  }, [language.value, isLargeText.value]);
  return (
    <section class="screen attract">
      <Title text={say("attract.title")} />
      <p class="lead">{say("attract.lead")}</p>
      <button type="button" class="primary start" onClick={onStart}>
        {say("attract.start")}
        <ArrowRight />
      </button>
      <LanguageChoice languages={frontage.clinic.languages} />
      <p class="aside">
        <MicOff />
        {say("attract.privacy")}
      </p>
      {frontage.demoPatients.length > 0 && <DemoNote patients={frontage.demoPatients} />}
    </section>
  );
}

function DemoNote({ patients }: { patients: DemoPatient[] }) {
  return (
    <div class="demo-note">
      <h2>{say("demo.title")}</h2>
      <p>{say("demo.hint")}</p>
      <ul>
        {patients.slice(0, DEMO_PATIENTS_SHOWN).map(({ name, birthDate }) => (
          <li key={name}>
            <b>{name}</b>, {longDate(birthDate)}
          </li>
        ))}
      </ul>
    </div>
  );
}
