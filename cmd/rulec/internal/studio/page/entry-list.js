// The list of entries. Only the rows in sight exist, so its length does not matter.

import { fill, h } from './dom.js';
import { words } from './words.js';

/** @import { Entry } from './api.js' */

const rowHeight = 50;
const signs = { translated: '✓', missing: '○', needsWork: '~', faulty: '!', unsaved: '✎', advice: 'i' };

export class EntryList {
  #rows = h('div', { class: 'rows', role: 'presentation' });
  element = h('div', { class: 'entries', role: 'listbox', tabindex: 0, 'aria-label': words.entries }, this.#rows);
  /** @type {Entry[]} */
  #entries = [];
  /** @type {import('./catalog.js').Catalog | undefined} */
  #catalog;
  #at = -1;
  #key = '';

  /** @param {(key: string, enter: boolean) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.element.onscroll = () => this.draw();
    new ResizeObserver(() => this.#reveal()).observe(this.element);
    // Not a click: a save may draw the rows anew between the press and the release.
    this.#rows.onmousedown = (event) => {
      const entry = this.#entries[Math.floor((event.clientY - this.#rows.getBoundingClientRect().top) / rowHeight)];
      event.preventDefault();
      if (entry) choose(entry.key, true);
    };
    this.element.onkeydown = (event) => {
      const far = this.#entries.length;
      const move = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: far, Home: -far, Enter: 0 }[event.key];
      if (move === undefined || event.altKey || event.ctrlKey || far === 0) return;
      event.preventDefault();
      choose(this.#entries[Math.max(0, Math.min(far - 1, this.#at + move))].key, move === 0);
    };
  }

  /** @param {import('./catalog.js').Catalog} catalog @param {Entry[]} entries @param {string} key */
  show(catalog, entries, key) {
    const at = entries.findIndex((entry) => entry.key === key);
    const moved = key !== this.#key || at !== this.#at;
    [this.#catalog, this.#entries, this.#at, this.#key] = [catalog, entries, at, key];
    this.#rows.style.height = `${entries.length * rowHeight}px`;
    if (moved) this.#reveal();
    else this.draw();
  }

  /** Scrolls no further than it takes to show the chosen entry with its neighbours. */
  #reveal() {
    const { scrollTop, clientHeight } = this.element;
    const [highest, lowest] = [(this.#at - 1) * rowHeight, (this.#at + 3) * rowHeight - clientHeight];
    if (this.#at >= 0) this.element.scrollTop = Math.min(highest, Math.max(scrollTop, lowest));
    this.draw();
  }

  draw() {
    const first = Math.max(0, Math.floor(this.element.scrollTop / rowHeight) - 3);
    const shown = this.#entries.slice(first, first + Math.ceil(this.element.clientHeight / rowHeight) + 7);
    const rows = shown.map((entry, i) => this.#row(entry, first + i));
    fill(this.#rows, rows, this.#entries.length === 0 && h('p', { class: 'empty' }, words.noEntries));
    this.element.setAttribute('aria-activedescendant', `entry-${this.#at}`);
  }

  /** @param {Entry} entry @param {number} at */
  #row(entry, at) {
    const unsaved = this.#catalog?.unsaved.get(entry.key);
    const advised = entry.state === 'translated' && entry.diagnostics;
    const state = unsaved ? 'unsaved' : advised ? 'advice' : entry.state;
    const row = h('div', {
      id: `entry-${at}`,
      role: 'option',
      class: entry.part === this.#entries[at - 1]?.part ? state : `${state} opens`,
      'aria-selected': String(at === this.#at),
      'aria-posinset': at + 1,
      'aria-setsize': this.#entries.length,
    },
    h('span', { class: 'sign', role: 'img', 'aria-label': words[state], title: words[state] }, signs[state]),
    h('span', { dir: 'auto' }, entry.source),
    h('span', { dir: 'auto', lang: this.#catalog?.language }, (unsaved?.draft ?? entry.saved).text));
    Object.assign(row.style, { top: `${at * rowHeight}px`, height: `${rowHeight}px` });
    return row;
  }
}
