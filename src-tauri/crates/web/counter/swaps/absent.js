// Stands in for what a guest on a page goes without: sound, keeping the screen awake, and the app's backups.

export function play() {}

export function setShowingGame() {}

export const backupOffer = () => null;
