// As much of `window.__TAURI__` as the UI uses, over the test server's socket.
{
  const socket = new WebSocket(`ws://${location.host}/commands`);
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  const [calls, events] = [new Map(), new EventTarget()];
  let lastId = 0;

  socket.addEventListener('message', ({ data }) => {
    const { event, payload, id, value, refusal } = JSON.parse(data);
    if (event) return events.dispatchEvent(Object.assign(new Event(event), { payload }));
    if (refusal) calls.get(id).reject(refusal);
    else calls.get(id).resolve(value);
    calls.delete(id);
  });

  const invoke = async (name, body = {}) => {
    const id = ++lastId;
    const call = JSON.stringify({ id, name, body: ArrayBuffer.isView(body) ? null : body });
    await opened;
    socket.send(call);
    return new Promise((resolve, reject) => calls.set(id, { resolve, reject }));
  };

  const listen = async (name, listener) => {
    events.addEventListener(name, listener);
    return () => events.removeEventListener(name, listener);
  };

  let isFullscreen = false;
  const ownWindow = {
    label: 'main',
    isFullscreen: async () => isFullscreen,
    setFullscreen: async (on) => void (isFullscreen = on),
  };
  window.__TAURI__ = { core: { invoke }, event: { listen }, window: { getCurrentWindow: () => ownWindow } };
}
