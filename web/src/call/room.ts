/** The only importer of livekit-client, which is too large for the first screen. */
import { DisconnectReason, getLogger, LoggerNames, Room, RoomEvent, Track } from "livekit-client";
import type { FromPage, SessionTicket, ToPage } from "../contract";
import { Failure } from "../failure";

const TOPIC = "vivoxx";
const STAFF_PREFIX = "staff:";
const PULSE_MS = 500;

// Its logs hold tokens, and `setLogLevel` would write to the browser's storage.
for (const name of Object.values(LoggerNames)) getLogger(name).setLevel("silent", false);

export interface RoomListener {
  onMessage(message: ToPage): void;
  onVoice(track: MediaStreamTrack, receiver: RTCRtpReceiver): void;
  /** A member of staff has joined by voice. */
  onPerson?(track: MediaStreamTrack): void;
  /** The agent's track never pauses, so its packets show that worker and network are alive. */
  onPulse(): void;
  onLost(failure: Failure): void;
}

export interface Line {
  send(message: FromPage): void;
  speakThrough(microphone: MediaStreamTrack): Promise<void>;
  leave(): void;
}

export function joinRoom(ticket: SessionTicket, listener: RoomListener): Line {
  const room = new Room({ stopLocalTrackOnUnpublish: false });
  let pulse: number | undefined;

  function send(message: FromPage): void {
    const payload = new TextEncoder().encode(JSON.stringify(message));
    // A tap is lost only with its connection, and `hello` then brings the screen back.
    room.localParticipant.publishData(payload, { reliable: true, topic: TOPIC }).catch(() => {});
  }
  const hello = () => send({ type: "hello" });
  const lose = (cause: string) => listener.onLost(new Failure("interrupted", cause));

  room
    .on(RoomEvent.DataReceived, (payload, _sender, _kind, topic) => {
      if (topic === TOPIC) listener.onMessage(JSON.parse(new TextDecoder().decode(payload)));
    })
    .on(RoomEvent.TrackSubscribed, ({ mediaStreamTrack, receiver }, _publication, { identity }) => {
      if (identity.startsWith(STAFF_PREFIX)) return listener.onPerson?.(mediaStreamTrack);
      if (!receiver) return;
      listener.onVoice(mediaStreamTrack, receiver);
      clearInterval(pulse);
      pulse = watchPackets(receiver, listener.onPulse);
      hello();
    })
    .on(RoomEvent.Reconnected, hello);

  const joined = room.connect(ticket.url, ticket.token, { rtcConfig: { iceServers: [] } });
  joined.then(
    () => {
      room.on(RoomEvent.Disconnected, (reason = 0) => lose(`LiveKit closed the room (${DisconnectReason[reason]}).`));
      hello();
    },
    (error: Error) => lose(`This browser could not join LiveKit at ${ticket.url}: ${error.message}`),
  );

  return {
    send,
    async speakThrough(microphone) {
      await joined;
      const former = room.localParticipant.getTrackPublication(Track.Source.Microphone)?.track;
      if (former) await room.localParticipant.unpublishTrack(former);
      // Without DTX, the worker hears a pause as it happens.
      await room.localParticipant.publishTrack(microphone, { source: Track.Source.Microphone, dtx: false });
    },
    leave() {
      clearInterval(pulse);
      room.removeAllListeners().disconnect(false);
    },
  };
}

function watchPackets(receiver: RTCRtpReceiver, onPulse: () => void): number {
  let packets = 0;
  return window.setInterval(async () => {
    for (const report of (await receiver.getStats()).values()) {
      if (report.type !== "inbound-rtp" || report.packetsReceived === packets) continue;
      packets = report.packetsReceived;
      onPulse();
    }
  }, PULSE_MS);
}
