// Short synthesised sounds, and the vibration that goes with some of them.
import { settings } from "./settings";

interface Cue {
  /** In hertz, one after another. */
  notes: number[];
  seconds: number;
  volume: number;
  wave?: OscillatorType;
  vibration?: number[];
}

const CUES = {
  flip: { notes: [190], seconds: 0.04, volume: 0.12 },
  work: { notes: [330], seconds: 0.07, volume: 0.14, vibration: [6] },
  centre: { notes: [523, 784], seconds: 0.06, volume: 0.14, vibration: [12] },
  rival: { notes: [440], seconds: 0.05, volume: 0.04, wave: "sine" },
  wrong: { notes: [130, 110], seconds: 0.07, volume: 0.07, wave: "square", vibration: [40] },
  beaten: { notes: [392, 294], seconds: 0.09, volume: 0.13, vibration: [20, 40, 20] },
  tick: { notes: [587], seconds: 0.1, volume: 0.12, wave: "sine" },
  go: { notes: [880], seconds: 0.3, volume: 0.14, wave: "sine", vibration: [30] },
  rotation: { notes: [349, 440, 523], seconds: 0.08, volume: 0.12 },
  mayCall: { notes: [784, 988, 1175], seconds: 0.07, volume: 0.14, vibration: [30, 30, 30] },
  call: { notes: [523, 659, 784, 1047], seconds: 0.11, volume: 0.18, vibration: [120] },
  win: { notes: [523, 659, 784, 659, 784, 1047, 1047], seconds: 0.14, volume: 0.16 },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

let audio: AudioContext | null = null;
let hasTouched = false;

/** Browsers allow sound and vibration only after a gesture. */
export function allowSoundOnFirstGesture(): void {
  const allow = () => {
    hasTouched = true;
    if (!settings.sound.value || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("click", allow);
  addEventListener("pointerup", allow);
  addEventListener("keyup", allow);
}

export function cue(name: CueName): void {
  if (!settings.sound.peek() || !hasTouched) return;
  // After the frame: drawing the move comes first.
  requestAnimationFrame(() => setTimeout(perform, 0, CUES[name]));
}

function perform({ notes, seconds, volume, wave, vibration }: Cue): void {
  if (vibration) navigator.vibrate?.(vibration);
  if (audio?.state !== "running") return;
  const oscillator = new OscillatorNode(audio, { type: wave ?? "triangle" });
  const level = new GainNode(audio);
  let at = audio.currentTime;
  for (const hertz of notes) {
    oscillator.frequency.setValueAtTime(hertz, at);
    level.gain.setValueAtTime(volume, at);
    at += seconds;
    level.gain.exponentialRampToValueAtTime(0.004, at - 0.001);
  }
  oscillator.connect(level).connect(audio.destination);
  oscillator.start();
  oscillator.stop(at);
}
