// The worker's entry: it hands each of the page's commands to whatever answers it.

import { BACKUP_COMMANDS, merge } from './backups.js';
import { readNames, writeXlsx } from './extras.js';
import * as rust from './rust.js';
import { SIMULATION_COMMANDS } from './simulation.js';
import { inTurn, keeping, startKeeping, withPhotos } from './turns.js';

/** @type {Record<string, (args: any) => unknown>} */
const OWN_COMMANDS = {
  ...BACKUP_COMMANDS,
  ...SIMULATION_COMMANDS,
  version: rust.version,
  keeping,
  merge_history: merge,
  export_history: () => inTurn((storage) => withPhotos(storage, rust.exportHistory)),
  export_document: (args) => inTurn((storage) => withPhotos(storage, () => rust.exportDocument(args))),
};

/** @type {(command: string, args: object, extras?: ArrayBuffer) => Promise<any>} */
async function answer(command, args, extras) {
  if (extras)
    return command === 'read_names' ? readNames(extras, args) : writeXlsx(extras, await answer(command, args));
  if (Object.keys(OWN_COMMANDS).includes(command)) return OWN_COMMANDS[command](args);
  return inTurn((storage) => withPhotos(storage, () => rust.run(command, args)));
}

/** @type {Promise<unknown> | undefined} */
let started;

addEventListener('message', async ({ data: { start, id, command, args, extras } }) => {
  if (start) {
    startKeeping(start.name, (event, payload) => postMessage({ event, payload }));
    started = rust.start(start.code);
    return;
  }
  try {
    await started;
    postMessage({ id, value: await answer(command, args, extras) });
  } catch (error) {
    postMessage({ id, refusal: rust.asRefusal(error) });
  }
});
