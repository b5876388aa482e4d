// The commands that use the `web-extras` crate. The page sends its code along with them.

import init, * as wasm from 'bobing-extras';

import { asRefusal, namesRead } from './rust.js';

/** @type {<T>(code: ArrayBuffer, work: () => T) => Promise<T>} */
async function call(code, work) {
  await init({ module_or_path: code });
  try {
    return work();
  } catch (error) {
    wasm.__wbg_reset_state();
    throw asRefusal(error);
  }
}

/** @type {(code: ArrayBuffer, args: { text?: unknown }) => Promise<Wire.PastedNames>} */
export async function readNames(code, { text }) {
  if (typeof text !== 'string') throw { code: 'bad-request', detail: '`text` must be a string' };
  return namesRead(await call(code, () => wasm.read_names(text)));
}

/** @type {(code: ArrayBuffer, workbook: Uint8Array) => Promise<Uint8Array>} */
export const writeXlsx = (code, workbook) => call(code, () => wasm.write_xlsx(workbook));
