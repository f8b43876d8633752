// Plays the game's sounds, and the vibration that goes with some of them.
import { settings } from "../settings";
import type { Cue, CueName } from "./cues";
import { CUES } from "./cues";
import { render } from "./synthesis";

const RATE = 44_100;
const VARIANTS = 3;

let output: { audio: AudioContext; level: GainNode } | null = null;
let hasTouched = false;
const rendered = new Map<string, AudioBuffer>();

/** Browsers allow sound and vibration only after a gesture. */
export function allowSoundOnFirstGesture(): void {
  const allow = () => {
    hasTouched = true;
    if (!settings.sound.value || !window.AudioContext) return;
    const { audio } = output ?? start();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["click", "pointerup", "keyup"]) addEventListener(type, allow);
}

export function cue(name: CueName): void {
  if (!settings.sound.peek() || !hasTouched) return;
  // After the frame: drawing the move comes first.
  requestAnimationFrame(() => setTimeout(perform, 0, name));
}

function start() {
  const audio = new AudioContext();
  const level = new GainNode(audio);
  // Several sounds at once must not clip.
  level
    .connect(new DynamicsCompressorNode(audio, { threshold: -6, knee: 4 }))
    .connect(audio.destination);
  output = { audio, level };
  renderAhead(Object.keys(CUES) as CueName[]);
  return output;
}

/** One at a time, long before a hand needs them. */
function renderAhead([name, ...rest]: CueName[]): void {
  if (!name) return;
  setTimeout(() => {
    bufferOf(name, 0);
    renderAhead(rest);
  }, 60);
}

function bufferOf(name: CueName, variant: number): AudioBuffer {
  const known = rendered.get(name + variant);
  if (known) return known;
  const { layers, peak }: Cue = CUES[name];
  const samples = render(layers(Math.random), peak, RATE, Math.random);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  rendered.set(name + variant, buffer);
  return buffer;
}

function perform(name: CueName): void {
  const { vibration, isTuned }: Cue = CUES[name];
  if (vibration) navigator.vibrate?.(vibration);
  if (output?.audio.state !== "running") return;
  const buffer = bufferOf(name, isTuned ? 0 : Math.floor(Math.random() * VARIANTS));
  const playbackRate = isTuned ? 1 : 0.93 + 0.14 * Math.random();
  const source = new AudioBufferSourceNode(output.audio, { buffer, playbackRate });
  // The ear hears the square as an even rise.
  output.level.gain.value = (settings.volume.peek() / 100) ** 2;
  source.connect(output.level);
  source.start();
}
