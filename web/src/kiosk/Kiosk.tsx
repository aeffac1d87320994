import type { Api } from "../api";
import { useCall } from "../call/useCall";
import type { Frontage } from "../contract";
import { resetPreferences } from "../preferences";
import { CallScreen } from "../view/CallScreen";
import { Frame } from "../view/Frame";
import { Attract } from "./Attract";

export function Kiosk({ api, frontage, defaultLanguage }: { api: Api; frontage: Frontage; defaultLanguage: string }) {
  const { call, start, finish, askForHelp } = useCall(api);
  function reset() {
    finish();
    resetPreferences(defaultLanguage);
  }
  return (
    <Frame frontage={frontage} call={call} onHelp={askForHelp} onFinish={reset}>
      {call ? (
        <CallScreen call={call} idleTimeoutS={frontage.idleTimeoutS} onFinish={reset} />
      ) : (
        <Attract frontage={frontage} onStart={start} onIdle={reset} />
      )}
    </Frame>
  );
}
