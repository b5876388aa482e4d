// A captain's calls, from the tap until the host has them. They are stored on the phone and go one at a time.
// Every step reads the store afresh, as a second scan opens a second tab on the same calls.

/** Keeps a long queue well within the link's rate limit. */
const GAP_MS = 70;
const RETRY_MS = 3000;
/** These say nothing about the call, which waits on. */
const PASSING_FAULTS = ['offline', 'too-fast', 'too-many-phones', 'host-trouble', 'unknown-code', 'game-in-bin'];

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {{ id: string, revision: number }} game As the captain saw it.
 * @property {string} [after] The call before it, whose outcome the captain had not seen.
 * @property {Wire.CaptainsCall} call
 * @property {string} [name] Whom it is about.
 * @property {boolean} [isSent] The host may have it, so it can no longer simply be dropped.
 * @property {boolean} [isCounted] It went ahead of its turn.
 */

/** @typedef {{ entry: Entry, answer?: Wire.CaptainsAnswer, error?: Wire.AppError, isStale?: boolean }} Trouble */
/** @typedef {ReturnType<typeof createOutbox>} Outbox */

/** @param {Entry} entry */
export const isAboutGuest = ({ call }) => ['attendance', 'latecomer', 'take-back'].includes(call.call);

/** @param {Trouble} [trouble] Whether the game takes no more throws. */
export const isTooLate = (trouble) =>
  trouble?.answer?.answer === 'clash' && ['over', 'sheet'].includes(trouble.answer.reason);

/** @type {(entries: Entry[], gone: Entry) => Entry[]} The next one takes its place in the chain. */
function without(entries, { id }) {
  const gone = entries.find((own) => own.id === id);
  const kept = entries.filter((own) => own !== gone);
  return kept.map((own) => (gone && own.after === id ? { ...own, after: gone.after, game: gone.game } : own));
}

/**
 * @param {string} place
 * @param {import('../../phone/index.js').Send} send
 * @param {import('../../phone/index.js').Memory} memory
 * @param {() => void} onChange
 */
export function createOutbox(place, send, memory, onChange) {
  /** @type {Map<string, Trouble>} By call. */
  const troubles = new Map();
  let [isUp, isSending, isKept] = [true, false, true];

  /** @returns {Entry[]} */
  const read = () => memory.recall(`calls ${place}`) ?? [];
  const write = (/** @type {Entry[]} */ entries) => void (isKept = memory.keep(`calls ${place}`, entries));
  /** @type {(id: string, changes: Partial<Entry>) => void} */
  const amend = (id, changes) => write(read().map((own) => (own.id === id ? { ...own, ...changes } : own)));

  /** Once the game is over, who came need not wait for what becomes of the throws. */
  function next() {
    const entries = read();
    const isHeldUp = entries.length > 0 && isTooLate(troubles.get(entries[0].id));
    return (isHeldUp && entries.find((own) => isAboutGuest(own) && !own.isCounted)) || entries[0];
  }

  /** @param {Entry} entry */
  function finish({ id }) {
    troubles.delete(id);
    if (read()[0]?.id === id) write(read().slice(1));
    else amend(id, { isCounted: true });
  }

  /** @param {Trouble} trouble */
  function hold(trouble) {
    const { id, call } = trouble.entry;
    troubles.set(id, trouble);
    amend(id, { isSent: false });
    // The throw never counted, so the undo that was chasing it has nothing to do.
    const [first, second] = read();
    if (first?.id === id && call.call === 'throw' && second?.call.call === 'undo') drop([first, second]);
  }

  /** @param {Entry[]} gone */
  function drop(gone) {
    gone.forEach(({ id }) => troubles.delete(id));
    write(gone.reduce(without, read()));
  }

  async function pump() {
    const entry = next();
    if (!entry || isSending || !isUp || troubles.get(entry.id)?.isStale === false) return;
    const { id, game, after, call } = entry;
    let pause = GAP_MS;
    isSending = true;
    amend(id, { isSent: true });
    try {
      const answer = await send(game, { do: 'call', id, after, call }, { once: true });
      if (answer) hold({ entry, answer, isStale: false });
      else finish(entry);
    } catch (/** @type {any} */ error) {
      if (PASSING_FAULTS.includes(error.code)) pause = RETRY_MS;
      else hold({ entry, error, isStale: false });
    }
    setTimeout(() => {
      isSending = false;
      pump();
    }, pause);
    onChange();
  }

  function changed() {
    onChange();
    pump();
  }

  addEventListener('storage', changed);

  return {
    waiting: () => read().filter(({ isCounted }) => !isCounted),
    /** With those that went ahead. */
    all: read,
    trouble: () => troubles.get(next()?.id),
    isUp: () => isUp,
    /** False where the browser stores nothing, so that a reload would lose the calls. */
    isKept: () => isKept,

    /**
     * @param {{ id: string, revision: number } | null} seen There is no game before play starts.
     * @param {Wire.CaptainsCall} call
     * @param {string} [name]
     */
    add(seen, call, name) {
      const [entries, game] = [read(), { id: seen?.id ?? '', revision: seen?.revision ?? 0 }];
      const last = entries[entries.length - 1];
      // A sheet was filled in from what had counted, so a call that counts after that must clash with it.
      const after = last?.game.id === game.id && call.call !== 'sheet' ? last.id : undefined;
      write([...entries, { id: memory.randomKey(), game, after, call, name }]);
      changed();
    },

    /** @param {Entry[]} gone */
    discard(gone) {
      drop(gone);
      changed();
    },

    /** @param {Entry[]} entries Calls as they once were, or amended. They go first, and are tried afresh. */
    retry(entries) {
      entries.forEach(({ id }) => troubles.delete(id));
      write([...entries, ...read().filter((own) => entries.every(({ id }) => id !== own.id))]);
      changed();
    },

    /** @param {boolean} now With each view too, as what held a call up may have changed. */
    setLink(now) {
      isUp = now;
      troubles.forEach((trouble) => (trouble.isStale = true));
      changed();
    },
  };
}
