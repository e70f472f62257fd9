// Finds what is translated already: the same text, and short texts that occur in it as terms.

import { folded } from './dom.js';

/** @import { Entry } from './api.js' */

const mostSuggestions = 9;
const longestTerm = 3;
/** Placeholders, and the names in a plural or select. */
const syntax = /\{[\p{L}\p{N}_]+(\}|, *\w+,)/gu;

/** @type {WeakMap<Entry, string[]>} */
const knownWords = new WeakMap();

/** @param {Entry} entry */
function wordsOf(entry) {
  const words = knownWords.get(entry) ?? folded(entry.source.replace(syntax, ' ')).match(/[\p{L}\p{N}]+/gu) ?? [];
  knownWords.set(entry, words);
  return words;
}

/** Lets the endings differ, as those of Czech and German words do. @param {string} term @param {string} word */
function isFormOf(term, word = '') {
  if (term.length < 4) return term === word;
  return Math.abs(term.length - word.length) <= 3 && word.startsWith(term.slice(0, Math.max(4, term.length - 2)));
}

/** @param {Entry} entry @param {Entry[]} entries */
export function suggestionsFor(entry, entries) {
  const text = wordsOf(entry);
  /** @type {Map<string, {source: string, text: string, isWhole: boolean, weight: number}>} */
  const found = new Map();
  for (const other of entries) {
    if (other.key === entry.key || other.state !== 'translated' || other.fixed || !other.saved.text) continue;
    const term = wordsOf(other);
    const isWhole = other.source.toLowerCase() === entry.source.toLowerCase();
    const isTerm = term.length > 0 && term.length <= longestTerm && !other.source.includes('{') && !other.askedBy;
    const occurs = isTerm && text.some((_, at) => term.every((word, i) => isFormOf(word, text[at + i])));
    const id = folded(other.saved.text);
    if (isWhole || (occurs && !found.has(id))) {
      found.set(id, { source: other.source, text: other.saved.text, isWhole, weight: isWhole ? 99 : term.length });
    }
  }
  return [...found.values()].sort((a, b) => b.weight - a.weight).slice(0, mostSuggestions);
}
