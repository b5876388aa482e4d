// Renders icons/icon.svg at each size that the installers use.

import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import tauri from '@tauri-apps/cli';

const ICONS = fileURLToPath(new URL('../../icons/', import.meta.url));
const DESKTOP = ['32x32.png', '64x64.png', '128x128.png', '128x128@2x.png', 'icon.png', 'icon.icns', 'icon.ico'];

const scratch = await mkdtemp(join(tmpdir(), 'bobing-icons-'));
await tauri.run(['icon', join(ICONS, 'icon.svg'), '--output', scratch]);
for (const file of DESKTOP) await copyFile(join(scratch, file), join(ICONS, file));
await rm(scratch, { recursive: true });
