import { extras, wasm, workerUrl } from 'engine-files';
import { startEngine } from '../engine/client.js';

export const engine = startEngine({ workerUrl, wasm, extras, name: 'bobing' });

// These are slow the first time, so the worker does them while the page is busy. The first screen reports a failure.
for (const command of ['to_resume', 'rules_card']) engine.invoke(command).catch(() => {});
