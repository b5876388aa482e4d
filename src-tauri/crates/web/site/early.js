// Runs at the top of the site's page, so that the engine starts while the page's own script is fetched and read.

import { engine } from '../page/engine.js';

Object.assign(window, { bobingEngine: engine });
