// The entries of one language, and the drafts that are not in its file yet.

import { call } from './api.js';
import { folded } from './dom.js';
import { change, inTurn, session } from './session.js';
import { Shelf } from './shelf.js';
import { reader } from './words.js';

/**
 * @import { Draft, Entry } from './api.js'
 * @typedef {{draft: Draft, base: Draft, source: string}} Unsaved with the entry as it was when typing began
 */

/** @param {Draft} a @param {Draft} b */
export const isSame = (a, b) => a.text === b.text && a.comment === b.comment && a.needsWork === b.needsWork;

export class Catalog {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Map<string, Entry>} */
  byKey = new Map();
  /** Drafts that are saved, and are kept until the entries show it. @type {Map<string, Draft>} */
  #written = new Map();
  /** The keys whose drafts are on their way. @type {Set<string>} */
  saving = new Set();
  /** @type {WeakMap<Entry, string>} */
  #searchable = new WeakMap();
  /** @type {string | undefined} */
  #version;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    /** @type {Shelf<Unsaved>} */
    this.unsaved = new Shelf(`draft/${language}`);
  }

  async load() {
    const version = session.state.catalogs.find(({ language }) => language === this.language)?.version;
    if (version === this.#version && this.#written.size === 0) return;
    this.entries = await call('entries', { language: this.language, reader });
    this.#version = version;
    this.byKey = new Map(this.entries.map((entry) => [entry.key, entry]));
    for (const [key, { draft }] of this.unsaved.values) {
      const [entry, written] = [this.byKey.get(key), this.#written.get(key)];
      if (!entry) continue;
      if (isSame(draft, written ?? entry.saved)) this.unsaved.delete(key);
      else if (written) this.rebase(entry);
    }
    for (const key of this.#written.keys()) this.saving.delete(key);
    this.#written.clear();
  }

  /** @param {Entry} entry */
  draftOf(entry) {
    return this.unsaved.get(entry.key)?.draft ?? entry.saved;
  }

  /** @param {Entry} entry @param {Draft} draft */
  setDraft(entry, draft) {
    const begun = this.unsaved.get(entry.key) ?? { base: entry.saved, source: entry.source };
    if (isSame(draft, entry.saved) && !this.saving.has(entry.key)) this.unsaved.delete(entry.key);
    else this.unsaved.set(entry.key, { ...begun, draft });
  }

  /** Reports whether an entry has changed under its draft. @param {Entry} entry */
  hasConflict(entry) {
    const unsaved = this.unsaved.get(entry.key);
    return !!unsaved && !(isSame(unsaved.base, entry.saved) && unsaved.source === entry.source);
  }

  /** Lets a draft replace the entry as it is now. @param {Entry} entry */
  rebase(entry) {
    this.unsaved.set(entry.key, { draft: this.draftOf(entry), base: entry.saved, source: entry.source });
  }

  /** @param {string} key */
  save(key) {
    if (!this.unsaved.get(key)) return;
    this.saving.add(key);
    change(async () => {
      const unsaved = this.unsaved.get(key);
      try {
        if (!unsaved) return false;
        await call('save', { language: this.language, key, ...unsaved });
        this.#written.set(key, unsaved.draft);
        return true;
      } finally {
        if (!this.#written.has(key)) this.saving.delete(key);
      }
    });
    inTurn(() => this.#written.size > 0 && this.load()); // where another view is shown by then
  }

  /** @param {Entry} entry @param {string} query folded */
  matches(entry, query) {
    const { source, saved, key, part } = entry;
    if (!this.#searchable.has(entry)) {
      this.#searchable.set(entry, folded([source, saved.text, saved.comment, key, part].join('\n')));
    }
    return this.#searchable.get(entry)?.includes(query);
  }
}
