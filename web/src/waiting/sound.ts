const CHIME_HZ = [659, 784, 1047];
const NOTE_GAP_S = 0.18;
const NOTE_S = 1;
const LEVEL_EVERY_MS = 80;

let shared: AudioContext | undefined;

/** One for the page: a context that a tap has started may sound later without one. */
function context(): AudioContext {
  shared ??= new AudioContext();
  shared.resume();
  return shared;
}

/** Safari sounds the chime of admission only if some tap has started the context. Gives the function that stops this. */
export function wakeOnTaps(): () => void {
  addEventListener("click", context);
  return () => removeEventListener("click", context);
}

export function chime(): void {
  const audio = context();
  for (const [at, frequency] of CHIME_HZ.entries()) {
    const startS = audio.currentTime + at * NOTE_GAP_S;
    const note = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0.25, startS).exponentialRampToValueAtTime(0.001, startS + NOTE_S);
    note.connect(fade).connect(audio.destination);
    note.start(startS);
    note.stop(startS + NOTE_S);
  }
}

/** Reports the track's peak level, from 0 to 1, until the returned function is called. */
export function watchLevel(track: MediaStreamTrack, onLevel: (level: number) => void): () => void {
  const source = context().createMediaStreamSource(new MediaStream([track]));
  const analyser = source.connect(new AnalyserNode(context(), { fftSize: 4096 })) as AnalyserNode;
  const samples = new Float32Array(analyser.fftSize);
  const timer = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    onLevel(Math.max(...samples));
  }, LEVEL_EVERY_MS);
  return () => {
    clearInterval(timer);
    source.disconnect();
  };
}
