// Cuts the microphone into frames of 32 ms at 16 kHz. Firefox cannot be asked for that rate, so each sample is a mean.

const STEP = sampleRate / 16000, FRAME = 512;

registerProcessor("frames", class extends AudioWorkletProcessor {
  frame = new Int16Array(FRAME);
  filled = 0;
  sum = 0;
  weight = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      let rest = 1;
      while (this.weight + rest >= STEP) {
        const part = STEP - this.weight;
        this.add((this.sum + sample * part) / STEP);
        [rest, this.sum, this.weight] = [rest - part, 0, 0];
      }
      this.sum += sample * rest;
      this.weight += rest;
    }
    return true;
  }

  add(sample) {
    this.frame[this.filled] = Math.max(-1, Math.min(1, sample)) * 32767;
    this.filled = (this.filled + 1) % FRAME;
    if (!this.filled) this.port.postMessage(this.frame);
  }
});
