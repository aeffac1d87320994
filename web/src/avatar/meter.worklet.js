/** Runs on the audio thread, and posts `[time in seconds, RMS]` for the middle of each block of about 10 ms. */

const QUANTUM_FRAMES = 128;
const BLOCK_S = 0.01;

class LoudnessMeter extends AudioWorkletProcessor {
  energy = 0;
  frames = 0;
  isWanted = true;

  constructor() {
    super();
    this.port.onmessage = () => {
      this.isWanted = false;
    };
  }

  process([[samples = []]]) {
    for (const sample of samples) this.energy += sample * sample;
    this.frames += QUANTUM_FRAMES;
    if (this.frames >= BLOCK_S * sampleRate) {
      const middleS = currentTime + (QUANTUM_FRAMES - this.frames / 2) / sampleRate;
      this.port.postMessage([middleS, Math.sqrt(this.energy / this.frames)]);
      this.energy = 0;
      this.frames = 0;
    }
    return this.isWanted;
  }
}

registerProcessor("loudness-meter", LoudnessMeter);
