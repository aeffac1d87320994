/** On-screen keys. They stay out of the tab order and leave the focus in the field, where a real keyboard types. */
import { ArrowRight, Delete } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../words";

interface Typing {
  onType(character: string): void;
  onDelete(): void;
  canSubmit: boolean;
}

function Key(props: { onPress(): void; kind?: string; label?: string; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class={`key ${props.kind ?? ""}`}
      tabIndex={-1}
      aria-label={props.label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={props.onPress}
    >
      {props.children}
    </button>
  );
}

function characterKeys(characters: string, onType: Typing["onType"]) {
  return [...characters].map((character) => (
    <Key key={character} onPress={() => onType(character)}>
      {"ßı".includes(character) ? character : character.toUpperCase()}
    </Key>
  ));
}

function DeleteKey({ onDelete }: Pick<Typing, "onDelete">) {
  return (
    <Key kind="action" label={say("keyboard.delete")} onPress={onDelete}>
      <Delete />
    </Key>
  );
}

export function Submit({ canSubmit }: Pick<Typing, "canSubmit">) {
  return (
    <button type="submit" class="primary submit" disabled={!canSubmit}>
      {say("entry.continue")}
      <ArrowRight />
    </button>
  );
}

export function Keyboard({ onType, onDelete, canSubmit }: Typing) {
  const [showsMore, setShowsMore] = useState(false);
  const rows = say(showsMore ? "keyboard.more" : "keyboard.letters").split(" ");
  function type(character: string) {
    onType(character);
    if (/\p{L}/u.test(character)) setShowsMore(false);
  }
  return (
    <fieldset class="keyboard" aria-label={say("keyboard.title")}>
      <div class="key-rows">
        {rows.map((row, at) => (
          <div key={row} class="key-row">
            {characterKeys(row, type)}
            {at === rows.length - 1 && <DeleteKey onDelete={onDelete} />}
          </div>
        ))}
      </div>
      <div class="key-row last">
        <Key kind="action" onPress={() => setShowsMore(!showsMore)}>
          {showsMore ? "ABC" : "É Ü 123"}
          <span class="unseen"> {say(showsMore ? "keyboard.showLetters" : "keyboard.showMore")}</span>
        </Key>
        <Key kind="space" onPress={() => onType(" ")}>
          {say("keyboard.space")}
        </Key>
        <Submit canSubmit={canSubmit} />
      </div>
    </fieldset>
  );
}

export function DigitPad({ onType, onDelete, canSubmit, hasPlus }: Typing & { hasPlus?: boolean }) {
  return (
    <fieldset class="digit-pad" aria-label={say("keyboard.title")}>
      {characterKeys("123456789", onType)}
      {hasPlus ? characterKeys("+", onType) : <span />}
      {characterKeys("0", onType)}
      <DeleteKey onDelete={onDelete} />
      <Submit canSubmit={canSubmit} />
    </fieldset>
  );
}
