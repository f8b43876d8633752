// With SOUNDS set to a folder, it also writes each sound there as a WAV file.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import type { Cue, CueName } from "../../src/device/sound/cues";
import { CUES } from "../../src/device/sound/cues";
import { render } from "../../src/device/sound/synthesis";

const RATE = 44_100;

function samplesOf(name: CueName, seed = 1): Float32Array {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const { layers, peak }: Cue = CUES[name];
  return render(layers(random), peak, RATE, random);
}

const meanOf = (values: Float32Array) =>
  values.reduce((sum, each) => sum + each, 0) / values.length;
const decibels = (samples: Float32Array) =>
  10 * Math.log10(meanOf(samples.map((each) => each ** 2)));

/** Near 1 for a tone, and far less for noise. */
function periodicity(samples: Float32Array): number {
  const likeness = (lag: number) =>
    meanOf(samples.map((each, n) => each * (samples[n + lag] ?? 0)));
  return Math.max(...Array.from({ length: 200 }, (_, n) => likeness(100 + n))) / likeness(0);
}

function asWav(samples: Float32Array): Buffer {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const bytes = 2 * samples.length;
  const numbers = {
    4: 36 + bytes,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: 2 * RATE,
    32: 0x100002,
    40: bytes,
  };
  for (const [at, value] of Object.entries(numbers)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([
    header,
    Buffer.from(Int16Array.from(samples, (each) => each * 32767).buffer),
  ]);
}

for (const name of Object.keys(CUES) as CueName[]) {
  test(`${name} is audible, does not clip, and starts and ends in silence`, () => {
    const samples = samplesOf(name);
    if (process.env.SOUNDS) writeFileSync(`${process.env.SOUNDS}/${name}.wav`, asWav(samples));
    assert.ok(samples.every((each) => Math.abs(each) <= 0.71));
    assert.ok(decibels(samples) > -36 && decibels(samples) < -14, `${decibels(samples)} dB`);
    assert.ok(Math.abs(meanOf(samples)) < 0.005);
    assert.ok([samples[0], samples.at(-1)].every((each) => Math.abs(each ?? 1) < 0.005));
  });
}

test("cards are noise, which differs each time, and a cue that must stand out is a tone", () => {
  for (const name of ["flip", "work", "centre", "deal"] as const) {
    assert.ok(periodicity(samplesOf(name)) < 0.4, name);
    assert.notDeepEqual(samplesOf(name, 1), samplesOf(name, 2));
  }
  for (const name of ["rivalClose", "wonRace"] as const)
    assert.ok(periodicity(samplesOf(name)) > 0.6, name);
});

test("a rival's card is quieter than one's own", () => {
  assert.ok(decibels(samplesOf("rival")) < decibels(samplesOf("centre")) - 8);
});
