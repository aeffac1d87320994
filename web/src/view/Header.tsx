import { Languages, RotateCcw, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Call } from "../call/call";
import type { Frontage } from "../contract";
import { language } from "../preferences";
import { languageName, say } from "../words";
import { LanguageChoice } from "./LanguageChoice";
import { Sheet } from "./Sheet";

export function Header({ frontage, call, onFinish }: { frontage: Frontage; call: Call | null; onFinish(): void }) {
  const { clinic, logoUrl } = frontage;
  return (
    <header class="header">
      {logoUrl ? (
        <img class="logo" src={logoUrl} alt="" />
      ) : (
        <span class="monogram" aria-hidden="true">
          {[...clinic.name][0]}
        </span>
      )}
      <span class="clinic-name">{clinic.name}</span>
      {call?.status.value.kind === "live" && (
        <>
          {clinic.languages.length > 1 && <LanguageButton languages={clinic.languages} call={call} />}
          {!call.isTakenOver.value && (
            <button type="button" class="quiet" onClick={() => call.press("start_again")}>
              <RotateCcw />
              <span>{say("control.startAgain")}</span>
            </button>
          )}
        </>
      )}
      {call && (
        <button type="button" class="quiet" onClick={onFinish}>
          <X />
          <span>{say("control.finish")}</span>
        </button>
      )}
    </header>
  );
}

function LanguageButton({ languages, call }: { languages: string[]; call: Call }) {
  const [isOpen, setOpen] = useState(false);
  function onChosen() {
    call.press("language");
    setOpen(false);
  }
  return (
    <>
      <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Languages />
        <span>{languageName(language.value)}</span>
      </button>
      {isOpen && (
        <Sheet title={say("control.language")} onClose={() => setOpen(false)}>
          <LanguageChoice languages={languages} onChosen={onChosen} />
        </Sheet>
      )}
    </>
  );
}
