// Every sound is synthesised here, from a few notes each.
import { sound } from "../shared/switches.js";

/**
 * A note is its start and length in seconds, its first and last pitch in hertz, its waveform and its loudness.
 * @type {Record<string, [number, number, number, number, OscillatorType, number][]>}
 */
const SOUNDS = {
  move: [
    [0, 0.07, 330, 170, "sine", 0.4],
    [0, 0.025, 1300, 700, "triangle", 0.12],
  ],
  hit: [
    [0, 0.16, 170, 55, "triangle", 0.6],
    [0, 0.05, 950, 260, "square", 0.08],
  ],
  turn: [
    [0, 0.18, 659, 659, "sine", 0.2],
    [0.11, 0.35, 880, 880, "sine", 0.2],
  ],
  low: [0, 0.16, 0.32].map((start) => [start, 0.09, 1175, 1175, "triangle", 0.25]),
  won: [523, 659, 784, 1047].map((pitch, place) => [0.12 * place, place < 3 ? 0.2 : 0.7, pitch, pitch, "triangle", 0.25]),
  lost: [392, 311, 262].map((pitch, place) => [0.22 * place, place < 2 ? 0.3 : 0.8, pitch, pitch, "triangle", 0.25]),
  neither: [440, 440].map((pitch, place) => [0.22 * place, 0.4, pitch, pitch, "triangle", 0.22]),
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {"move" | "hit" | "turn" | "low" | "won" | "lost" | "neither"} name */
export function playSound(name, delay = 0) {
  // A browser holds sound back until the page has been touched, and would then play all of it at once.
  if (!sound.isOn || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [after, length, first, last, type, loudness] of SOUNDS[name]) {
    const [note, volume] = [new OscillatorNode(audio, { type, frequency: first }), new GainNode(audio, { gain: 0 })];
    const start = audio.currentTime + delay + after;
    note.frequency.setValueAtTime(first, start).exponentialRampToValueAtTime(last, start + length);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** The sound of one step, timed to meet its animation. @param {import("../shared/types").Cue[]} cues */
export function soundStep(cues) {
  const hits = cues.some(({ kind, tone }) => kind === "strike" || kind === "shoot" || tone === "hurt" || tone === "fatal");
  playSound(hits ? "hit" : "move", cues.length ? 0.15 : 0);
}
