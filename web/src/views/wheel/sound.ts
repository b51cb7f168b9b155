// Synthesised, so that the page carries no recordings.

import { settings } from '../../storage/settings';

/** Faster ticks than this merge into a buzz. */
const MIN_TICK_GAP_S = 0.055;
/** C, E, G and the C above. */
const CHIME_HZ = [523.25, 659.25, 783.99, 1046.5];

let audio: AudioContext | undefined;
let lastTick = 0;

/** Browsers allow sound only if it is switched on during a click or a key press. */
export function wakeSound(): void {
  if (settings.value.sound) void (audio ??= new AudioContext()).resume();
}

function note(hertz: number, delay: number, seconds: number, volume: number): void {
  if (!audio || !settings.value.sound) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.003);
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function tick(): void {
  if (!audio || audio.currentTime - lastTick < MIN_TICK_GAP_S) return;
  lastTick = audio.currentTime;
  note(1100, 0, 0.035, 0.14);
}

export function chime(): void {
  CHIME_HZ.forEach((hertz, step) => note(hertz, step * 0.09, 0.7, 0.16));
}
