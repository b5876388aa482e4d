/** Whether a careful user would act now: the screen that was asked for is showing, and the last action is done. */
export function isReady() {
  const place = document.getElementById('screen')?.dataset.place ?? location.hash;
  if (place !== location.hash || document.querySelector('[data-opening]')) return false;
  // The action that opened a dialog may run for as long as the dialog is up.
  const dialog = [...document.querySelectorAll('dialog[open]')].pop();
  return !(dialog ? dialog.querySelector('[data-running]') : document.querySelector('[data-acting]'));
}
