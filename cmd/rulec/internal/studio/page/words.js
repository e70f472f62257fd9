// The page's own words, in the reader's language.

import cs from './words.cs.js';
import de from './words.de.js';
import en from './words.en.js';

/** @type {Record<string, typeof en>} */
export const dictionaries = { cs, de, en };

const wishes = [localStorage.getItem('reader') ?? '', ...navigator.languages].map((tag) => tag.split('-')[0]);

export const reader = wishes.find((language) => language in dictionaries) ?? 'en';
export const words = dictionaries[reader];

/** @param {string} language */
export function setReader(language) {
  localStorage.setItem('reader', language);
  location.reload();
}

const languageNames = new Intl.DisplayNames(reader, { type: 'language' });

/** @param {string} tag */
export function languageName(tag) {
  try {
    return languageNames.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** @param {string[]} tags */
export const languageChoices = (tags) => tags.map((value) => ({ value, label: languageName(value) }));
