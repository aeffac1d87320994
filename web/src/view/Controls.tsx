import { ALargeSmall, ConciergeBell, Mic, Minus, Plus, Repeat2, Volume2, VolumeX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Call } from "../call/call";
import { isLargeText, isPushToTalk, VOLUMES, volumeStep } from "../preferences";
import { say } from "../words";
import { EmergencyLine, StaffLine } from "./FailureScreen";
import { Sheet } from "./Sheet";

export function Controls({ call, onHelp }: { call: Call | null; onHelp(): void }) {
  const liveCall = call?.status.value.kind === "live" ? call : null;
  const canHear = liveCall?.canHear.value;
  const isTakenOver = call?.isTakenOver.value;
  return (
    <footer class="controls">
      {liveCall && canHear && isPushToTalk.value && <TalkButton call={liveCall} />}
      {liveCall && !isTakenOver && (
        <button type="button" class="tool" onClick={() => liveCall.press("repeat")}>
          <Repeat2 />
          {say("control.repeat")}
        </button>
      )}
      {liveCall && <VolumeButton />}
      <Switch label={say("control.largeText")} Icon={ALargeSmall} setting={isLargeText} />
      {canHear && <Switch label={say("control.pushToTalk")} Icon={Mic} setting={isPushToTalk} />}
      {!isTakenOver && <HelpButton call={call} onHelp={onHelp} />}
    </footer>
  );
}

function Switch({ label, Icon, setting }: { label: string; Icon: typeof Mic; setting: { value: boolean } }) {
  function toggle() {
    setting.value = !setting.value;
  }
  return (
    <button type="button" class="tool" aria-pressed={setting.value} onClick={toggle}>
      <Icon />
      {label}
    </button>
  );
}

/** With no agent to pass the request on, it says where to find a person. */
function HelpButton({ call, onHelp }: { call: Call | null; onHelp(): void }) {
  const [isOpen, setOpen] = useState(false);
  const hasFailed = call?.status.value.kind === "failed";
  useEffect(() => void (hasFailed || setOpen(false)), [hasFailed]);
  return (
    <>
      <button type="button" class="help" onClick={hasFailed ? () => setOpen(true) : onHelp}>
        <ConciergeBell />
        {say("control.help")}
      </button>
      {isOpen && hasFailed && (
        <Sheet title={say("control.help")} onClose={() => setOpen(false)}>
          <StaffLine />
          <EmergencyLine />
        </Sheet>
      )}
    </>
  );
}

function VolumeButton() {
  const [isOpen, setOpen] = useState(false);
  const loudest = VOLUMES.length - 1;
  const step = (by: number) => () => {
    volumeStep.value = Math.min(loudest, Math.max(0, volumeStep.value + by));
  };
  return (
    <>
      <button type="button" class="tool" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {volumeStep.value ? <Volume2 /> : <VolumeX />}
        {say("control.volume")}
      </button>
      {isOpen && (
        <Sheet title={say("control.volume")} onClose={() => setOpen(false)}>
          <div class="volume">
            <button type="button" onClick={step(-1)}>
              <Minus />
              {say("control.quieter")}
            </button>
            <output aria-label={say("control.volume")}>
              <span class="unseen">{`${volumeStep.value} / ${loudest}`}</span>
              {VOLUMES.slice(1).map((volume, at) => (
                <i key={volume} data-lit={at < volumeStep.value} />
              ))}
            </output>
            <button type="button" onClick={step(1)}>
              <Plus />
              {say("control.louder")}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}

function TalkButton({ call }: { call: Call }) {
  const hold = (isHeld: boolean) => () => {
    call.isTalkHeld.value = isHeld;
  };
  useEffect(() => hold(false), []);
  return (
    <button
      type="button"
      class="primary talk"
      aria-pressed={call.isTalkHeld.value}
      onPointerDown={hold(true)}
      onPointerUp={hold(false)}
      onPointerLeave={hold(false)}
      onKeyDown={({ key }) => hold(key === " " || key === "Enter")()}
      onKeyUp={hold(false)}
      onBlur={hold(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Mic />
      {say("control.hold")}
    </button>
  );
}
