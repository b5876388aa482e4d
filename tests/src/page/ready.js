/** Why a careful user would not act yet, or null. */
export function reasonToWait() {
  const place = document.getElementById('screen')?.dataset.place ?? location.hash;
  if (place !== location.hash || document.querySelector('[data-opening]')) return `${location.hash} is still opening`;
  // The action that opened a dialog may run for as long as the dialog is up.
  const dialog = [...document.querySelectorAll('dialog[open]')].pop();
  const running = dialog
    ? dialog.querySelector('[data-running]')
    : document.querySelector('[data-acting], [data-running]');
  return running ? 'an action is still running' : null;
}
