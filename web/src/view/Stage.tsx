import { Bot, Hand, MicOff, UserRound } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Call, face } from "../call/call";
import type { Conversation } from "../call/conversation";
import type { Frontage } from "../contract";
import { language } from "../preferences";
import { say } from "../words";

type Sign = Conversation["activity"] | "idle" | "connecting" | "touch" | "muted" | "person";

const STILL_SIGNS: Partial<Record<Sign, typeof Bot>> = { idle: Bot, touch: Hand, muted: MicOff, person: UserRound };

/** Says "listening" only when the agent really can hear. */
function signOf(call: Call | null): Sign {
  if (call?.status.value.kind === "connecting") return "connecting";
  if (call?.status.value.kind !== "live") return "idle";
  if (call.isTakenOver.value) return "person";
  const { activity } = call.conversation.value;
  if (activity !== "listening") return activity;
  if (!call.canHear.value) return "touch";
  return call.isMuted.value ? "muted" : "listening";
}

export function Stage({ frontage, call }: { frontage: Frontage; call: Call | null }) {
  const sign = signOf(call);
  const Icon = STILL_SIGNS[sign];
  const hasCaptions = call && call.status.value.kind !== "failed";
  return (
    <aside class="stage" aria-label={say("sign.idle")}>
      <div class="stage-parts" data-silent={!hasCaptions}>
        <Portrait frontage={frontage} call={call} />
        <p class="sign" data-sign={sign}>
          {Icon ? (
            <Icon />
          ) : (
            <span class="bars">
              <i />
              <i />
              <i />
            </span>
          )}
          {say(`sign.${sign}`)}
        </p>
        {hasCaptions && <Captions conversation={call.conversation.value} />}
      </div>
    </aside>
  );
}

function Portrait({ frontage, call }: { frontage: Frontage; call: Call | null }) {
  const container = useRef<HTMLDivElement>(null);
  const look = { settings: frontage.avatars[language.value], url: frontage.avatarUrl };
  useEffect(() => {
    const created = import("../avatar").then(async ({ createFace }) => {
      face.value = await createFace(container.current as HTMLElement, look);
      return face.value;
    });
    return () => void created.then((former) => former.dispose());
  }, [JSON.stringify(look)]);

  const status = call?.status.value.kind;
  const activity = call && status === "live" ? call.conversation.value.activity : "idle";
  const expression = status === "failed" ? "concerned" : (call?.conversation.value.screen?.expression ?? "smile");
  useEffect(() => {
    face.value?.setActivity(activity);
    face.value?.setExpression(expression);
  }, [face.value, activity, expression]);
  return <div class="face" ref={container} aria-hidden="true" />;
}

function Captions({ conversation: { heard, reply } }: { conversation: Conversation }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const showLatest = () => box.current?.scrollTo({ top: box.current.scrollHeight });
    const sizes = new ResizeObserver(showLatest);
    sizes.observe(box.current as Element);
    return () => sizes.disconnect();
  }, [heard, reply]);

  const caller = heard?.text && (
    <p key="caller" class="caller">
      <b>{say("captions.you")}</b> {heard.text}
    </p>
  );
  const agent = (
    <p key="agent" class="agent">
      {reply.map((clause, at) => (
        <span key={`${clause.turnId}.${at}`}>{clause.text} </span>
      ))}
    </p>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard
    <div class="captions" role="log" aria-label={say("captions.title")} tabIndex={0} ref={box}>
      {heard?.isAnswered ? [caller, agent] : [agent, caller]}
    </div>
  );
}
