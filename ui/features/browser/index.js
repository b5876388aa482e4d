// What only the browser edition says. On the desktop, each of these is nothing.

export { backupButton, backupOffer, safariNote } from './backup-offer.js';
