import type { ComponentChildren } from "preact";
import type { Call } from "../call/call";
import type { Frontage } from "../contract";
import { Controls } from "./Controls";
import { Header } from "./Header";
import { Stage } from "./Stage";

interface Props {
  frontage: Frontage;
  call: Call | null;
  onHelp(): void;
  onFinish(): void;
  children: ComponentChildren;
}

/** What stays in place around every screen, so that the face is never drawn anew. */
export function Frame({ frontage, call, onHelp, onFinish, children }: Props) {
  return (
    <div class="frame" data-call={call?.status.value.kind ?? "none"}>
      <Header frontage={frontage} call={call} onFinish={onFinish} />
      <Stage frontage={frontage} call={call} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <main class="panel" tabIndex={0}>
        {children}
      </main>
      <Controls call={call} onHelp={onHelp} />
    </div>
  );
}
