// Files leave as downloads, and arrive through the browser's picker.

/** A phone saves a file without its type as plain text, under another ending. */
const TYPES = /** @type {Record<string, string>} */ ({
  html: 'text/html',
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  png: 'image/png',
  sqlite3: 'application/octet-stream',
});
const MAX_NAME_LETTERS = 60;
/** Safari asks first, and reads the file only after the answer. */
const DOWNLOAD_LASTS_MS = 10 * 60 * 1000;
/** A picked file is read whole, and a video picked by mistake must not bring the tab down. */
const MAX_MEGABYTES = 300;

/**
 * @param {BlobPart} bytes
 * @param {string | undefined} name
 * @param {string} ending
 * @returns {string} The file's name. A browser tells neither where it goes, nor whether the user cancelled.
 */
export function download(bytes, name, ending) {
  const stem = [...(name ?? '').replace(/[/\\:*?"<>|]/g, ' ')].slice(0, MAX_NAME_LETTERS).join('').trim();
  const link = document.createElement('a');
  link.download = `${stem || 'Bobing'}.${ending}`;
  link.href = URL.createObjectURL(new Blob([bytes], { type: TYPES[ending] }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LASTS_MS);
  return link.download;
}

/** The bytes of a file that the user picks, or null if they cancel. */
export async function pickFile() {
  const file = await showPicker();
  if (!file) return null;
  if (file.size > MAX_MEGABYTES * 1e6) throw { code: 'file-too-large', megabytes: MAX_MEGABYTES };
  return new Uint8Array(await file.arrayBuffer());
}

/** @returns {Promise<File | undefined>} */
function showPicker() {
  // It has no `accept`, as iOS would grey out a file whose ending it does not know.
  const input = Object.assign(document.createElement('input'), { type: 'file', id: 'picked-file', hidden: true });
  const waiting = new AbortController();
  return new Promise((resolve) => {
    function finish() {
      waiting.abort();
      input.remove();
      resolve(input.files?.[0]);
    }
    for (const name of ['change', 'cancel']) input.addEventListener(name, finish);
    // Before Safari 16.4 and Chrome 113, only the next use of the page shows that the picker was closed.
    for (const name of ['pointerdown', 'keydown']) addEventListener(name, finish, { signal: waiting.signal });
    document.body.append(input);
    input.click();
  });
}
