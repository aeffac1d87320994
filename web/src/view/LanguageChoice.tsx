import { Check } from "lucide-preact";
import { language } from "../preferences";
import { languageName, say } from "../words";

export function LanguageChoice({ languages, onChosen }: { languages: string[]; onChosen?(): void }) {
  if (languages.length < 2) return null;
  function choose(code: string) {
    language.value = code;
    onChosen?.();
  }
  return (
    <fieldset class="languages" aria-label={say("control.language")}>
      {languages.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === language.value}
          onClick={() => choose(code)}
        >
          {code === language.value && <Check />}
          {languageName(code)}
        </button>
      ))}
    </fieldset>
  );
}
