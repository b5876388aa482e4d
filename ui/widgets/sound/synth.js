// Every sound, built from sine partials. These work on any context, so tests can render them offline.

/** @typedef {(out: AudioNode, at: number) => void} Sound */
/** @typedef {[ratio: number, gain: number, seconds: number][]} Timbre */

/** @type {Record<string, Timbre>} Porcelain and gongs ring at ratios that are not whole numbers. */
const TIMBRES = {
  porcelain: [
    [1, 1, 0.34],
    [1.58, 0.5, 0.2],
    [2.71, 0.28, 0.09],
  ],
  ivory: [
    [1, 1, 0.035],
    [2.3, 0.7, 0.02],
  ],
  chime: [
    [1, 1, 1.1],
    [2, 0.22, 0.6],
    [3.01, 0.1, 0.3],
  ],
  wood: [
    [1, 1, 0.12],
    [2.4, 0.35, 0.05],
  ],
  gong: [
    [1, 1, 3.6],
    [1.012, 0.4, 3],
    [1.52, 0.45, 2.6],
    [2.05, 0.4, 2.2],
    [2.74, 0.3, 1.7],
    [3.93, 0.2, 1.2],
    [5.6, 0.12, 0.7],
  ],
};

const PENTATONIC = [0, 2, 4, 7, 9];
const C5 = 523.25;

/** @param {number} degree Steps of the pentatonic scale above C5. */
const pitch = (degree) => C5 * 2 ** (Math.floor(degree / 5) + PENTATONIC[((degree % 5) + 5) % 5] / 12);

/**
 * @param {Timbre} timbre
 * @param {number} frequency
 * @param {number} loudness
 * @param {number} [delay] In seconds.
 * @returns {Sound}
 */
function strike(timbre, frequency, loudness, delay = 0) {
  return (out, at) => {
    for (const [ratio, gain, seconds] of timbre) {
      const [oscillator, envelope, start] = [out.context.createOscillator(), out.context.createGain(), at + delay];
      oscillator.frequency.value = frequency * ratio;
      envelope.gain.value = 0;
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(loudness * gain, start + 0.002);
      envelope.gain.exponentialRampToValueAtTime(0.0002, start + seconds);
      oscillator.connect(envelope).connect(out);
      oscillator.onended = () => envelope.disconnect();
      oscillator.start(start);
      oscillator.stop(start + seconds);
    }
  };
}

/** @type {(...sounds: Sound[]) => Sound} */
const together =
  (...sounds) =>
  (out, at) =>
    sounds.forEach((sound) => sound(out, at));

/** @type {(degrees: number[], gap: number, delay?: number) => Sound} */
const melody = (degrees, gap, delay = 0) =>
  together(...degrees.map((degree, index) => strike(TIMBRES.chime, pitch(degree), 0.15, delay + index * gap)));

/** @param {number} [delay] */
const gong = (delay) => strike(TIMBRES.gong, 98, 0.22, delay);

export const SOUNDS = {
  /** @type {(strength: number, ofDice: boolean) => Sound} */
  impact: (strength, ofDice) =>
    ofDice
      ? strike(TIMBRES.ivory, 1700 + 500 * Math.random(), 0.03 + 0.24 * strength)
      : strike(TIMBRES.porcelain, 2300 + 900 * Math.random(), 0.02 + 0.17 * strength),
  /** @type {(size: number) => Sound} One note for the smallest prize, five for the largest. */
  prize: (size) => melody([2, 3, 5, 7, 8].slice(0, size), 0.085),
  nothing: () => strike(TIMBRES.wood, 330, 0.13),
  soldOut: () => together(strike(TIMBRES.wood, 440, 0.14), strike(TIMBRES.wood, 330, 0.14, 0.11)),
  crowned: () => together(gong(), melody([0, 1, 2, 3, 4, 5], 0.1, 0.35)),
  tookCrown: () => together(gong(), gong(0.42), melody([0, 2, 3, 5, 7, 8], 0.09, 0.6)),
  improvedCrown: () => together(gong(), melody([5, 6, 7, 8, 10], 0.08, 0.25)),
  belowCrown: () => melody([3, 4, 2, -1], 0.17),
  lostCrown: () => together(melody([5, 3, 2, 0], 0.13), gong(0.55)),
  peak: () => together(gong(), gong(0.55), gong(1.1), melody([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 8, 10, 12], 0.11, 0.6)),
};

/**
 * The way to the speakers: a volume control, then a curve that bends any pile-up below full scale.
 * @param {BaseAudioContext} context
 */
export function createOutput(context) {
  const [volume, headroom, limiter] = [context.createGain(), context.createGain(), context.createWaveShaper()];
  headroom.gain.value = 1 / 4;
  limiter.curve = Float32Array.from({ length: 2049 }, (_, index) => 0.95 * Math.tanh((index / 1024 - 1) * 4));
  volume.connect(headroom).connect(limiter).connect(context.destination);
  return volume;
}
