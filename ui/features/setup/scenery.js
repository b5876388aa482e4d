// The pictures around the front door.

import { art } from '../../core/dom.js';
import { createBowl } from '../../widgets/bowl/bowl.js';
import { scene } from '../../widgets/pieces.js';

/** The last frame of one throw, so that the first screen need not fetch them all. */
const AT_REST = {
  dice: [
    [1067, 1352, 500, 186, -682, 186, 682],
    [17, 550, 500, 990, 143, 0, 0],
    [-1405, 1395, 500, 0, 0, 409, 912],
    [-2034, -64, 500, 606, 365, 365, 606],
    [-814, -1132, 500, -554, -440, 440, 554],
    [806, -1358, 500, -605, -366, 366, 605],
  ],
  impacts: [],
};

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} stillLife The table, on which the bowl stands.
 */
export async function addScenery(screen, stillLife) {
  const bowl = await createBowl([AT_REST]);
  bowl.rest([4, 4, 1, 4, 1, 4]);
  screen.prepend(scene());
  stillLife.append(art('rabbit'), bowl.node, art('mooncake'), art('mooncake', 'mooncake second'));
}
