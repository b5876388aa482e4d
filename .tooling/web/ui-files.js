// Which of the UI's files the browser edition has.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UI } from './bundle.js';

/**
 * Banquets and phones, which need the desktop app, and the words of the score keeper for other pages.
 * Other features import the two entry modules that stay.
 */
const LEFT_OUT = [
  /^features\/(banquet|invite)\/(?!index\.js$)/,
  /^features\/(roster|projector|phone|table\/captain)\//,
  /^features\/[^/]+\/phone\.(js|css)$/,
  /^locales\/[^/]+\/(banquet[^/]*|roster|projector|invite|phone|captain)\.ftl$/,
  /^locales\/[^/]+\/counter\.ftl$/,
  /^widgets\/paper\/banquet\.css$/,
];

/** @param {string} path */
const withinUi = (path) => relative(UI, path).replaceAll('\\', '/');

/** @param {string} path Absolute. */
export const isLeftOut = (path) => LEFT_OUT.some((pattern) => pattern.test(withinUi(path)));

const KEPT = readdirSync(UI, { recursive: true })
  .map((file) => join(UI, file))
  .filter((path) => !isLeftOut(path))
  .map(withinUi)
  .sort();

/**
 * @param {RegExp} pattern
 * @returns {string[]} Paths within `ui`.
 */
export const uiFiles = (pattern) => KEPT.filter((file) => pattern.test(file));

/** @param {string} file */
export const readUi = (file) => readFileSync(join(UI, file), 'utf8');

/** The stylesheets that the desktop's page links, in order. */
export const LINKED_STYLES = [...readUi('index.html').matchAll(/rel="stylesheet" href="(.+?)"/g)].map(
  ([, file]) => file,
);
