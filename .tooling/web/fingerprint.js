import { createHash } from 'node:crypto';

/**
 * A short name for some contents, which changes whenever they do.
 * @param {...(string | Buffer)} contents
 */
export function fingerprint(...contents) {
  const hash = createHash('sha256');
  for (const part of contents) hash.update(part);
  return hash.digest('hex').slice(0, 10);
}
