// Renders icons/icon.svg at each size that the installers and home screens use.

import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import tauri from '@tauri-apps/cli';

const ICONS = fileURLToPath(new URL('../../icons/', import.meta.url));
const SITE_ICONS = fileURLToPath(new URL('../../src-tauri/crates/web/site/icons/', import.meta.url));
const HOME_SCREEN = ['180', '192', '512'];
const DESKTOP = ['32x32.png', '64x64.png', '128x128.png', '128x128@2x.png', 'icon.png', 'icon.icns', 'icon.ico'];

const scratch = await mkdtemp(join(tmpdir(), 'bobing-icons-'));
await tauri.run(['icon', join(ICONS, 'icon.svg'), '--output', scratch]);
for (const file of DESKTOP) await copyFile(join(scratch, file), join(ICONS, file));

// A home screen cuts its own shape, so the sky must reach the edges.
const rounded = await readFile(join(ICONS, 'icon.svg'), 'utf8');
const square = join(scratch, 'square.svg');
await writeFile(square, rounded.replace(/<rect [^>]*(fill="url\(#night\)")/, '<rect width="100%" height="100%" $1'));
await tauri.run(['icon', square, '--output', scratch, '--png', HOME_SCREEN.join()]);
for (const size of HOME_SCREEN)
  await copyFile(join(scratch, `${size}x${size}.png`), join(SITE_ICONS, `icon-${size}.png`));
await rm(scratch, { recursive: true });
