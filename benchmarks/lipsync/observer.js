/** Runs in the kiosk before its own code. Notes what arrives and what is shown, and sends the media by the relay. */
function observe(serverPort, relayPort) {
  let log = { messages: [], shown: [] };

  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const value = parse(...given);
    if (value?.type === "visemes") log.messages.push([Date.now(), value]);
    return value;
  };
  new MutationObserver(([{ target }]) => log.shown.push([Date.now(), target.dataset.viseme])).observe(document, {
    subtree: true,
    attributeFilter: ["data-viseme"],
  });

  /** Resolves once a reply has been cued, and no cue has come and no lip has moved for `quietMs`. */
  window.takeReply = async (quietMs, patienceMs) => {
    const giveUpAt = Date.now() + patienceMs;
    const isOver = () => [log.messages, log.shown].every((each) => Date.now() - each.at(-1)?.[0] > quietMs);
    while (!isOver() && Date.now() < giveUpAt) await new Promise((resolve) => setTimeout(resolve, 100));
    const taken = log;
    log = { messages: [], shown: [] };
    return taken;
  };

  const reroute = (text) => text.replaceAll(` ${serverPort} typ host`, ` ${relayPort} typ host`);
  // Told the browser's own addresses, the server would find a way round the relay.
  const withoutAddresses = ({ type, sdp }) => ({ type, sdp: sdp.replace(/^a=candidate:.*\r\n/gm, "") });
  Object.defineProperty(RTCPeerConnection.prototype, "onicecandidate", { set() {} });

  const { addIceCandidate, setRemoteDescription, createOffer, createAnswer } = RTCPeerConnection.prototype;
  Object.assign(RTCPeerConnection.prototype, {
    addIceCandidate({ candidate, sdpMid, sdpMLineIndex }) {
      return addIceCandidate.call(this, { candidate: reroute(candidate), sdpMid, sdpMLineIndex });
    },
    setRemoteDescription({ type, sdp }) {
      return setRemoteDescription.call(this, { type, sdp: reroute(sdp) });
    },
    createOffer(options) {
      return createOffer.call(this, options).then(withoutAddresses);
    },
    createAnswer(options) {
      return createAnswer.call(this, options).then(withoutAddresses);
    },
  });
}
