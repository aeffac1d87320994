import { useEffect } from "preact/hooks";
import type { Api } from "../api";
import { useCall } from "../call/useCall";
import type { Frontage } from "../contract";
import { usePolled } from "../polling";
import { language } from "../preferences";
import { CallScreen } from "../view/CallScreen";
import { FailureScreen } from "../view/FailureScreen";
import { Frame } from "../view/Frame";
import { Admitted, Queue } from "./Queue";
import { SoundCheck } from "./SoundCheck";
import { wakeOnTaps } from "./sound";

const POLL_S = 3;

/** The API keeps the patient's place, so the page holds nothing that a reload could lose. */
export function WaitingRoom({ api, frontage }: { api: Api; frontage: Frontage }) {
  const { call, start, finish, askForHelp } = useCall(api);
  const { value: place, failure } = usePolled(api.place, POLL_S);
  const isAdmitted = place?.status === "admitted";
  useEffect(() => void (isAdmitted && finish()), [isAdmitted]);
  useEffect(() => history.replaceState(null, "", addressInLanguage()), [language.value]);
  useEffect(wakeOnTaps, []);

  function screen() {
    if (call) return <CallScreen call={call} idleTimeoutS={frontage.idleTimeoutS} onFinish={finish} />;
    if (isAdmitted) return <Admitted visitUrl={place.visitUrl} />;
    if (failure && !(failure.mayPass && place?.status === "waiting")) return <FailureScreen failure={failure} />;
    if (place?.status === "waiting") return <Queue place={place} failure={failure} onAsk={start} />;
    return place && <SoundCheck languages={frontage.clinic.languages} onDone={start} />;
  }
  return (
    <Frame frontage={frontage} call={call} onHelp={askForHelp} onFinish={finish}>
      {screen()}
    </Frame>
  );
}

/** The address is all that a reload keeps. */
function addressInLanguage(): URL {
  const address = new URL(location.href);
  address.searchParams.set("lang", language.value);
  return address;
}
