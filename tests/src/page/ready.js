/** Why a careful user would not act yet, or null. */
export function reasonToWait() {
  const place = document.getElementById('screen')?.dataset.place ?? location.hash;
  if (place !== location.hash || document.querySelector('[data-opening]')) return `${location.hash} is still opening`;
  // The action that opened a dialog may run for as long as the dialog is up.
  const inReach = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const running = inReach.querySelector('[data-running]');
  return running && `"${running.textContent}" is still running`;
}
