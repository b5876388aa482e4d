// Starting a score sheet.

import { api } from '../../core/commands.js';
import { openCardSetUp } from '../card-games/index.js';
import { emptySeat } from '../seats/index.js';
import { doudizhuPicture } from './cards.js';
import { createCustoms } from './customs.js';

/** What has been typed outlives the screen. */
const draft = Array.from({ length: 3 }, emptySeat);

/** @param {Wire.DoudizhuDefaults} defaults */
export function openSetUp(defaults) {
  const customs = createCustoms(defaults);
  return openCardSetUp({
    kind: 'doudizhu',
    seats: draft,
    limits: { minPlayers: draft.length, maxPlayers: draft.length },
    picture: doudizhuPicture(),
    options: customs.node,
    blame: customs.blame,
    begin: (who) => api.newDoudizhu({ ...who, settings: customs.read() }),
  });
}
