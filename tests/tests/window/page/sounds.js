const RATE = 22050;

/** Renders every sound at full volume, and reports its peak and its loudest 20 ms. */
export async function renderAll() {
  const { SOUNDS, createOutput } = await import('./widgets/sound/synth.js');
  const { impact, prize, ...plain } = SOUNDS;
  const sounds = {
    ...Object.fromEntries(Object.entries(plain).map(([name, make]) => [name, make()])),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((size) => [`prize ${size}`, prize(size)])),
    'soft knock': impact(0.05, false),
    'hard knock': impact(1, false),
    'soft click': impact(0.05, true),
    'hard click': impact(1, true),
  };
  const each = Object.values(sounds);
  sounds['all at once'] = (out, at) => each.forEach((sound) => sound(out, at));

  const levels = {};
  for (const [name, sound] of Object.entries(sounds)) {
    const context = new OfflineAudioContext(1, 5 * RATE, RATE);
    sound(createOutput(context), 0);
    const samples = (await context.startRendering()).getChannelData(0);
    const span = RATE / 50;
    let loudness = 0;
    for (let start = 0; start < samples.length; start += span) {
      loudness = Math.max(loudness, Math.hypot(...samples.subarray(start, start + span)) / Math.sqrt(span));
    }
    levels[name] = { loudness, peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) };
  }
  return levels;
}
