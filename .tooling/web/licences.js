// The terms of all that the browser edition ships, as one text.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PARTS, ROOT, UI } from './bundle.js';

const LICENCES = {
  Bobing: join(ROOT, 'LICENSE'),
  'LXGW WenKai, the text font': join(UI, 'fonts/lxgw-wenkai.LICENSE.txt'),
  'ZCOOL KuaiLe, the heading font': join(UI, 'fonts/zcool-kuaile.LICENSE.txt'),
  Fluent: join(UI, 'vendor/fluent-bundle.LICENSE.txt'),
  fflate: join(ROOT, '.tooling/node_modules/fflate/LICENSE'),
  'The libraries in the engine': join(PARTS, 'licences.txt'),
};

export async function readLicences() {
  const section = async ([title, file]) => `${title}\n${'='.repeat(title.length)}\n\n${await readFile(file, 'utf8')}`;
  // The mark tells a browser that this is UTF-8, which many hosts do not.
  return `\ufeff${(await Promise.all(Object.entries(LICENCES).map(section))).join('\n\n')}`;
}
