// Makes a sound's samples out of bursts of filtered noise, and of struck tones that die away.
interface Part {
  /** When it starts and how long it lasts, in milliseconds. */
  at: number;
  ms: number;
  hz: number;
  level: number;
}

export interface Noise extends Part {
  /** Higher is narrower. */
  q: number;
  /** Where the filter has moved to by the end. */
  toHz?: number;
  /** The share of its length for which it swells. Without it, it starts with a crack. */
  swell?: number;
}

export interface Tone extends Part {
  /** Each overtone's pitch, as a multiple of `hz`. They die sooner, the higher they are. */
  overtones: number[];
}

export type Layer = Noise | Tone;

/** With a loudest sample of `peak`. */
export function render(layers: Layer[], peak: number, rate: number, random: () => number) {
  const toSamples = (ms: number) => Math.ceil((ms * rate) / 1000);
  const samples = new Float32Array(toSamples(Math.max(...layers.map(({ at, ms }) => at + ms))) + 1);
  for (const layer of layers) {
    const start = toSamples(layer.at);
    const part = samples.subarray(start, start + toSamples(layer.ms));
    if ("q" in layer) addNoise(part, layer, rate, random);
    else addTone(part, layer, rate);
  }
  const gain = peak / samples.reduce((most, each) => Math.max(most, Math.abs(each)), 1e-9);
  return samples.map((each) => each * gain);
}

/** A state-variable filter, run twice for steeper sides. */
function addNoise(part: Float32Array, noise: Noise, rate: number, random: () => number): void {
  const { hz, toHz = hz, q, level, swell = 0.02 } = noise;
  let [low, band, lowAgain, bandAgain] = [0, 0, 0, 0];
  // A narrow, low filter lets little through, so it is given more.
  const gain = level * Math.sqrt((q * 4000) / hz);
  for (let n = 0; n < part.length; n++) {
    const share = n / part.length;
    const turn = Math.min(0.85, (2 * Math.PI * (hz + (toHz - hz) * share)) / rate);
    low += turn * band;
    band += turn * (random() * 2 - 1 - low - band / q);
    lowAgain += turn * bandAgain;
    bandAgain += turn * (band / q - lowAgain - bandAgain / q);
    const envelope = share < swell ? share / swell : ((1 - share) / (1 - swell)) ** 3;
    part[n] = (part[n] ?? 0) + (bandAgain / q) * gain * envelope;
  }
}

function addTone(part: Float32Array, { hz, level, overtones }: Tone, rate: number): void {
  [1, ...overtones].forEach((multiple, order) => {
    const turn = (2 * Math.PI * hz * multiple) / rate;
    const fading = Math.exp((-5 * (order + 1)) / part.length);
    let loudness = (level * 0.4) / (order + 1);
    for (let n = 0; n < part.length; n++, loudness *= fading) {
      // Without the ramps it would click at both ends.
      const ramps = Math.min(1, n / 40, (part.length - n) / 200);
      part[n] = (part[n] ?? 0) + Math.sin(turn * n) * loudness * ramps;
    }
  });
}
