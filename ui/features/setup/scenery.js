// The pictures around the front door.

import { art } from '../../core/dom.js';
import { createBowl } from '../../widgets/bowl/bowl.js';
import { scene } from '../../widgets/pieces.js';

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} stillLife The table, on which the bowl stands.
 */
export async function addScenery(screen, stillLife) {
  const bowl = await createBowl();
  bowl.rest([4, 4, 1, 4, 1, 4]);
  screen.prepend(scene());
  stillLife.append(art('rabbit'), bowl.node, art('mooncake'), art('mooncake', 'mooncake second'));
}
