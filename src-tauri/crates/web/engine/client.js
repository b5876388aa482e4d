// The page's end of the engine, which runs in a worker.

/**
 * @typedef {object} Engine
 * @property {(command: string, args?: object) => Promise<any>} invoke A refusal is a Wire.AppError.
 * @property {(event: string, handler: (payload: any) => void) => () => void} listen Answers with a way to stop.
 * @property {() => void} close
 */

/**
 * @param {object} parts
 * @param {string} parts.workerUrl
 * @param {Promise<WebAssembly.Module | ArrayBuffer | string>} parts.wasm The code, or its address.
 * @param {() => Promise<ArrayBuffer>} [parts.extras] The `web-extras` crate, which the counter's engine does without.
 * @param {string} parts.name Of the IndexedDB database.
 * @returns {Engine}
 */
export function startEngine({ workerUrl, wasm, extras, name }) {
  /** @type {Map<number, { resolve: (value: unknown) => void, reject: (refusal: unknown) => void }>} */
  const calls = new Map();
  const events = new EventTarget();
  const worker = new Worker(workerUrl);
  let lastId = 0;
  /** @type {Wire.AppError | undefined} */
  let ending;

  /** @param {unknown} cause */
  function end(cause) {
    ending ??= { code: 'unexpected', detail: String(cause) };
    worker.terminate();
    document.removeEventListener('visibilitychange', catchUp);
    for (const { reject } of calls.values()) reject(ending);
    calls.clear();
  }

  /** @type {Engine['invoke']} */
  async function invoke(command, args = {}) {
    const isExtra = command === 'read_names' || (command === 'export_document' && Object(args).format === 'xlsx');
    const [, code] = await Promise.all([started, isExtra ? extras?.() : undefined]);
    if (ending) throw ending;
    const id = ++lastId;
    worker.postMessage({ id, command, args, extras: code });
    return new Promise((resolve, reject) => calls.set(id, { resolve, reject }));
  }

  // A tab that was asleep may have missed the others' news.
  const catchUp = () => void (document.hidden || invoke('keeping').catch(() => {}));

  const started = wasm.then((code) => worker.postMessage({ start: { code, name } })).catch(end);
  document.addEventListener('visibilitychange', catchUp);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    end(event.message ?? 'the engine did not load');
  });
  worker.addEventListener('message', ({ data: { event, payload, id, value, refusal } }) => {
    if (event) events.dispatchEvent(new CustomEvent(event, { detail: payload }));
    else if (refusal) calls.get(id)?.reject(refusal);
    else calls.get(id)?.resolve(value);
    calls.delete(id);
  });

  return {
    invoke,
    listen(event, handler) {
      const listener = (/** @type {Event} */ heard) => handler(/** @type {CustomEvent} */ (heard).detail);
      events.addEventListener(event, listener);
      return () => events.removeEventListener(event, listener);
    },
    close: () => end('the engine was closed'),
  };
}
