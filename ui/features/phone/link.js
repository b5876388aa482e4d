// The socket to the host. It comes back by itself, and each view it brings is the whole truth.

import { at } from '../../core/moves.js';

/** The host sends a heartbeat every 10 s. */
const SILENCE_MS = 25000;
const CONNECT_MS = 6000;
const RETRY_MS = 1000;
const RETRY_REFUSED_MS = 5000;

/**
 * @typedef {object} Pending
 * @property {Wire.PhoneRequest} request
 * @property {(reply: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {number} tries
 * @property {boolean} once
 */

/**
 * @param {{ code: string, key: string }} pass
 * @param {(view: Wire.PhoneView) => void} onView
 * @param {(reason: Wire.AppError | null) => void} onDown The reason is null if the host gave none.
 */
export function createLink(pass, onView, onDown) {
  /** @type {Map<number, Pending>} */
  const pending = new Map();
  /** @type {WebSocket | undefined} */
  let socket;
  let [isUp, isRevoked, lastId, timer] = [false, false, 0, 0];

  /** @type {(action: () => void, ms: number) => void} */
  function schedule(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    isUp = false;
  }

  function open() {
    if (isRevoked) return;
    hangUp();
    socket = new WebSocket(`ws://${location.host}/link?${new URLSearchParams(pass)}`);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = () => drop();
    schedule(drop, CONNECT_MS);
  }

  /** @param {Wire.AppError | null} [reason] */
  function drop(reason = null) {
    hangUp();
    isRevoked = reason?.code === 'unknown-code';
    for (const [id, own] of pending) {
      // What the host hung up over must not be sent again.
      if (reason || own.once) take(id)?.reject(reason ?? { code: 'offline' });
    }
    schedule(open, reason ? RETRY_REFUSED_MS : RETRY_MS * (0.5 + Math.random()));
    onDown(reason);
  }

  /** @type {(own: Pending, id: number) => void} */
  function transmit(own, id) {
    own.tries += 1;
    socket?.send(JSON.stringify({ id, request: own.request }));
  }

  /** @param {number} id */
  function take(id) {
    const own = pending.get(id);
    pending.delete(id);
    return own;
  }

  /** @param {Wire.PhoneMessage} message */
  function receive(message) {
    schedule(drop, SILENCE_MS);
    if (message.type === 'closed') drop(message.error);
    else if (message.type === 'reply') take(message.id)?.resolve(message.reply);
    else if (message.type === 'refusal') {
      const own = take(message.id);
      // The first try got through after all, or play has gone on; the view shows which.
      if (own && own.tries > 1 && message.error.code === 'stale-revision') own.resolve(null);
      else own?.reject(message.error);
    } else if (message.type === 'view') {
      if (!isUp) pending.forEach(transmit);
      isUp = true;
      onView(message.view);
    }
  }

  // A socket that slept with its phone may be dead without knowing it.
  document.addEventListener('visibilitychange', () => document.hidden || drop());
  addEventListener('online', () => drop());
  open();

  return {
    /**
     * While the link is down, a move waits for it.
     * @param {{ id: string, revision: number }} game As the player saw it.
     * @param {Wire.PhoneAction} action
     * @param {{ once?: boolean }} [options] For an action that moves no revision on, which is never sent again:
     *   the host could not tell that from a second tap.
     * @returns {Promise<any>} A Wire.PhoneReply.
     */
    send(game, action, { once = false } = {}) {
      if (!isUp && once) return Promise.reject({ code: 'offline' });
      const [id, request] = [++lastId, { at: at(game), action }];
      return new Promise((resolve, reject) => {
        const own = { request, resolve, reject, tries: 0, once };
        pending.set(id, own);
        if (isUp) transmit(own, id);
      });
    },
  };
}

/** @typedef {ReturnType<typeof createLink>['send']} Send */
