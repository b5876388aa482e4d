const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export async function openingTime(place) {
  const { go } = await import('./core/router.js');
  await go('shelf');
  await painted();
  const start = performance.now();
  await go(place);
  if (!document.querySelector('.banquet main')?.textContent.includes('Table 1')) throw new Error(`${place} is empty`);
  await painted();
  return performance.now() - start;
}

/** From a change to the first table until the open screen shows it. */
export async function refreshTime(id) {
  const [start, name] = [performance.now(), `Moon ${Date.now()}`];
  await window.__TAURI__.core.invoke('edit_table', { id, table: 0, name });
  while (!document.querySelector('main').textContent.includes(name)) {
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  await painted();
  return performance.now() - start;
}

export async function previewTime(id) {
  const { openPreview } = await import('./widgets/print.js');
  document.querySelector('dialog')?.close();
  await painted();
  const start = performance.now();
  await openPreview({ kind: 'banquet-settlement', id }, 'Bobing');
  await painted();
  return performance.now() - start;
}
