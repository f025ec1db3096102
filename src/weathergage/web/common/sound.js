/** Sounds, made on the spot from tones and filtered noise. */

import { recall, remember } from "./storage.js";

/**
 * One strand of a sound. Its pitch slides, and it dies away.
 * @typedef {object} Voice
 * @property {OscillatorType | "rumble" | "hiss"} wave
 * @property {number} from Hertz.
 * @property {number} [to]
 * @property {number} lasts Seconds.
 * @property {number} gain
 * @property {number} [after] Seconds.
 */

/**
 * A ship's bell: its overtones are not harmonics.
 * @param {number} pitch
 * @param {number} after
 * @returns {Voice[]}
 */
function bell(pitch, after, gain = 0.12) {
  return [1, 2.01, 2.76].map((overtone) => ({
    wave: "sine",
    from: pitch * overtone,
    lasts: 0.9 / overtone,
    gain: gain / overtone ** 2,
    after,
  }));
}

/** @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  fire: [
    { wave: "rumble", from: 900, to: 90, lasts: 0.45, gain: 0.6 },
    { wave: "sine", from: 110, to: 40, lasts: 0.3, gain: 0.4 },
  ],
  miss: [
    { wave: "sine", from: 220, to: 620, lasts: 0.09, gain: 0.18 },
    { wave: "hiss", from: 2600, to: 700, lasts: 0.55, gain: 0.3, after: 0.03 },
  ],
  hit: [
    { wave: "rumble", from: 2800, to: 120, lasts: 0.8, gain: 0.75 },
    { wave: "triangle", from: 150, to: 38, lasts: 0.45, gain: 0.5 },
  ],
  sunk: [
    { wave: "rumble", from: 2800, to: 120, lasts: 0.7, gain: 0.7 },
    { wave: "rumble", from: 1200, to: 50, lasts: 1.7, gain: 0.8, after: 0.18 },
    { wave: "sawtooth", from: 98, to: 41, lasts: 1.6, gain: 0.1, after: 0.25 },
    ...[0.8, 0.95, 1.15].map((after) => ({
      wave: /** @type {const} */ ("sine"),
      from: 260 / after,
      to: 640 / after,
      lasts: 0.09,
      gain: 0.08,
      after,
    })),
  ],
  place: [{ wave: "triangle", from: 320, to: 140, lasts: 0.07, gain: 0.3 }],
  turn: bell(880, 0, 0.08),
  signal: [0, 0.11].map((after) => ({ wave: "sine", from: 990, lasts: 0.09, gain: 0.1, after })),
  win: [523, 659, 784, 1047].flatMap((pitch, beat) => bell(pitch, beat * 0.14)),
  lose: [392, 311, 262].flatMap((pitch, beat) => bell(pitch, beat * 0.28)),
};

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/** Browsers keep a page silent until it has been touched, and Safari must be woken by the touch. */
export function wakeSoundOnTouch() {
  for (const touch of ["pointerup", "keydown"]) addEventListener(touch, wake, { capture: true });
}

export function isMuted() {
  return recall("muted") === true;
}

export function toggleMuted() {
  remember("muted", !isMuted());
  wake();
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [delay] Seconds.
 */
export function play(name, delay = 0) {
  if (globalThis.navigator?.userActivation?.hasBeenActive) wake();
  if (!context || isMuted()) return;
  for (const voice of SOUNDS[name]) sing(context, voice, context.currentTime + delay);
}

function wake() {
  if (isMuted() || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 * @param {number} time
 */
function sing(audio, { wave, from, to = from, lasts, gain, after = 0 }, time) {
  const start = time + after;
  const { source, output, frequency } = instrument(audio, wave);
  frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + lasts);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * 0.7, start + 0.008)
    .exponentialRampToValueAtTime(0.001, start + lasts);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + lasts);
}

/**
 * @param {AudioContext} audio
 * @param {Voice["wave"]} wave
 */
function instrument(audio, wave) {
  if (wave !== "rumble" && wave !== "hiss") {
    const tone = new OscillatorNode(audio, { type: wave });
    return { source: tone, output: tone, frequency: tone.frequency };
  }
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: wave === "hiss" ? "bandpass" : "lowpass" });
  return { source, output: source.connect(filter), frequency: filter.frequency };
}
