// What the browser keeps for a rule set through a reload or a restart: typed text, and the reader's choices.

import { complain, session } from './session.js';
import { words } from './words.js';

/**
 * Each value is an item of its own, so that two tabs do not overwrite each other's. This
 * tab reads them once: what another is typing is none of its business.
 * @template T
 */
export class Shelf {
  /** @param {string} name */
  constructor(name) {
    this.prefix = `${session.state.id}/${name}/`;
    /** @type {Map<string, T>} */
    this.values = new Map();
    for (const [item, json] of Object.entries(localStorage)) {
      if (item.startsWith(this.prefix)) this.values.set(item.slice(this.prefix.length), JSON.parse(json));
    }
  }

  /** @param {string} key */
  get(key) {
    return this.values.get(key);
  }

  /** @param {string} key @param {T} value */
  set(key, value) {
    this.values.set(key, value);
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
    } catch {
      complain(new Error(words.noStorage));
    }
  }

  /** @param {string} key */
  delete(key) {
    const item = this.prefix + key;
    if (localStorage.getItem(item) === JSON.stringify(this.get(key))) localStorage.removeItem(item);
    this.values.delete(key);
  }
}

/** @type {Shelf<string>} */
export const choices = new Shelf('choice');
