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
  const screen = call?.conversation.value.screen;
  const hasFailed = call?.status.value.kind === "failed";
  const needsRoom = Boolean(screen?.card) || screen?.widget?.kind === "entry";
  return (
    <div class="frame" data-call={call?.status.value.kind ?? "none"} data-crowded={needsRoom && !hasFailed}>
      <Header frontage={frontage} call={call} onFinish={onFinish} />
      <Stage frontage={frontage} call={call} />
      <main class="panel" tabIndex={0}>
        {children}
      </main>
      <Controls call={call} onHelp={onHelp} />
    </div>
  );
}
