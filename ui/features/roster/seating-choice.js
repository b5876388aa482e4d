import { t } from '../../core/i18n.js';
import { field, select } from '../../widgets/controls.js';
import { countInput, readCount } from '../../widgets/number-input.js';

const USUAL_TABLE = 10;

/** @param {{ hasTables: boolean, hasGroups: boolean, tableSize?: number }} roster What there is to seat by. */
export function createSeatingChoice({ hasTables, hasGroups, tableSize = USUAL_TABLE }) {
  const ways = [...(hasTables ? ['roster'] : []), 'lot', ...(hasGroups ? ['mixing-groups', 'keeping-groups'] : [])];
  const size = countInput({ id: 'size', value: tableSize, disabled: hasTables });
  const way = select(
    ways.map((name) => [name, t(`seating-${name}`)]),
    ways[0],
    (name) => (size.disabled = name === 'roster'),
    { id: 'seating' },
  );
  return {
    fields: [field(t('seating'), way), field(t('seating-size'), size)],
    /** @param {Wire.AppError} error */
    blame: ({ code }) =>
      ['table-size', 'table-count', 'player-count', 'no-table'].includes(code) && (size.disabled ? way : size),
    read: () => /** @type {Wire.Seating} */ ({ by: way.value, size: readCount(size) }),
  };
}
