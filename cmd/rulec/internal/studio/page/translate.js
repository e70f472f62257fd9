// The Translate view: which language, which entries, and which one is being edited.

import { Catalog } from './catalog.js';
import { button, fill, folded, h, isCommand, keepingFocus, labelled, menu } from './dom.js';
import { EntryEditor } from './entry-editor.js';
import { EntryList } from './entry-list.js';
import { askForLanguage } from './new-language.js';
import { Preview } from './preview.js';
import { inTurn, session } from './session.js';
import { choices } from './shelf.js';
import { languageChoices, reader, words } from './words.js';

/** @import { Entry } from './api.js' */

/** @type {{name: keyof typeof words, takes: (entry: Entry) => boolean}[]} */
const filters = [
  { name: 'all', takes: () => true },
  { name: 'missing', takes: (entry) => entry.state === 'missing' },
  { name: 'needsWork', takes: (entry) => entry.state === 'needsWork' },
  { name: 'diagnostics', takes: (entry) => !!entry.diagnostics },
];

export class TranslateView {
  /** @type {Map<string, Catalog>} */
  #catalogs = new Map();
  /** @type {Catalog | undefined} */
  #catalog;
  /** @type {Catalog | undefined} */
  #consulted;
  /** @type {EntryEditor | undefined} */
  #editor;
  #filter = filters[0];
  #key = choices.get('entry') ?? '';

  #toolbar = h('div', { class: 'toolbar' });
  #banners = h('div');
  #search = h('input', { type: 'search', placeholder: words.search, 'aria-label': words.search });
  #list = new EntryList((key, enter) => this.#go(key, enter));
  #desk = h('div', { class: 'desk' });
  #preview = new Preview((key) => this.#go(key, true));
  #panes = h('div', { class: 'panes' },
    h('div', { class: 'side' }, this.#search, this.#list.element),
    h('div', { class: 'work' }, this.#desk, this.#preview.element));
  element = h('div', { class: 'view translate' }, this.#toolbar, this.#banners, this.#panes);

  constructor() {
    this.#search.oninput = () => this.#narrow();
    this.#search.onkeydown = (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      this.#editor?.focus();
    };
    addEventListener('keydown', (event) => this.element.isConnected && this.#press(event));
  }

  async refresh() {
    const languages = session.state.catalogs.map(({ language }) => language);
    /** @param {(string | undefined)[]} wishes */
    const open = (...wishes) => {
      const language = wishes.find((wish) => wish && languages.includes(wish));
      if (language && !this.#catalogs.has(language)) this.#catalogs.set(language, new Catalog(language));
      return this.#catalogs.get(language ?? '');
    };
    const foreign = languages.filter((language) => language !== session.state.languages[0]);
    const catalog = open(choices.get('language'), foreign.find((language) => language === reader), ...foreign, ...languages);
    const others = languages.filter((language) => language !== catalog?.language);
    const wish = choices.get('consult') ?? foreign.find((language) => others.includes(language)) ?? '';
    const consulted = others.includes(wish) ? open(wish) : undefined;
    await Promise.all([catalog?.load(), consulted?.load()]);
    const isOther = catalog !== this.#catalog || consulted !== this.#consulted;
    [this.#catalog, this.#consulted] = [catalog, consulted];
    this.#panes.hidden = !catalog;
    if (!catalog?.byKey.has(this.#key)) this.#key = this.#matching()[0]?.key ?? '';
    this.#show();
    const entry = catalog?.byKey.get(this.#key);
    if (!isOther && entry && this.#editor?.accepts(entry)) this.#preview.reload();
    else this.#edit(this.#desk.contains(document.activeElement) || document.activeElement === document.body);
  }

  leave() {
    this.#catalog?.save(this.#key);
  }

  #matching() {
    const [catalog, query] = [this.#catalog, folded(this.#search.value.trim())];
    return catalog?.entries.filter((e) => this.#filter.takes(e) && (!query || catalog.matches(e, query))) ?? [];
  }

  #narrow() {
    const matching = this.#matching();
    this.#show();
    if (matching.length > 0 && !matching.some(({ key }) => key === this.#key)) this.#go(matching[0].key, false);
  }

  #show() {
    keepingFocus(this.#toolbar, () => fill(this.#toolbar, this.#tools()));
    fill(this.#banners, this.#notices());
    if (this.#catalog) this.#list.show(this.#catalog, this.#matching(), this.#key);
  }

  /** @param {string} name @param {string} value */
  #choose(name, value) {
    this.leave();
    choices.set(name, value);
    choices.delete('players');
    inTurn(() => this.refresh());
  }

  #tools() {
    const add = button(words.newLanguage, () => askForLanguage((language) => this.#choose('language', language)));
    const catalog = this.#catalog;
    if (!catalog) return [h('p', {}, words.noLanguage), add];
    const languages = languageChoices(session.state.catalogs.map(({ language }) => language));
    const others = [{ value: '', label: '–' }, ...languages.filter(({ value }) => value !== catalog.language)];
    /** @param {string} name @param {typeof others} options @param {Catalog} [chosen] */
    const chooser = (name, options, chosen) =>
      menu(options, chosen?.language ?? '', (value) => this.#choose(name, value), { 'data-id': name });
    const [done, max] = [catalog.entries.filter(({ state }) => state === 'translated').length, catalog.entries.length];
    const switches = filters.map((filter) => button(
      [words[filter.name], ' ', h('b', {}, String(catalog.entries.filter(filter.takes).length))],
      () => {
        this.#filter = filter;
        this.#narrow();
      },
      { 'aria-pressed': String(filter === this.#filter), 'data-id': filter.name }));
    return [
      labelled(words.language, chooser('language', languages, catalog)),
      labelled(words.consult, chooser('consult', others, this.#consulted)),
      add,
      h('div', { class: 'switches', role: 'group', 'aria-label': words.show }, switches),
      h('div', { class: 'progress' }, h('progress', { value: done, max, 'aria-label': words.translated }),
        `${Math.floor((100 * done) / Math.max(1, max))} %`),
    ];
  }

  #notices() {
    const { incomplete, unreadable } = session.state;
    const catalog = this.#catalog;
    const left = [...catalog?.unsaved.values ?? []].filter(([key]) => key !== this.#key && !catalog?.saving.has(key));
    /** A draft whose text is gone can still be read and copied. @param {(typeof left)[number]} unsaved */
    const offer = ([key, { draft }]) => (catalog?.byKey.has(key)
      ? button(draft.text.slice(0, 40) || key, () => this.#go(key, true))
      : h('span', {}, h('q', {}, draft.text), button(words.discard, () => {
        catalog?.unsaved.delete(key);
        this.#show();
      })));
    return [
      incomplete && h('p', { class: 'banner' }, words.incomplete),
      ...unreadable.slice(0, 3).map(({ file, line, message, hint }) =>
        h('p', { class: 'banner error' }, `${words.unreadable} ${file}:${line}: ${message} (${hint})`)),
      left.length > 0 && h('p', { class: 'banner' }, words.leftOver, left.map(offer)),
    ];
  }

  /** @param {string} key @param {boolean} focus */
  #go(key, focus) {
    if (key !== this.#key && this.#catalog?.byKey.has(key)) {
      this.leave();
      this.#key = key;
      this.#show();
      this.#edit(false);
    }
    if (focus) this.#editor?.focus();
  }

  /** @param {number} direction */
  #step(direction) {
    const entries = this.#catalog?.entries ?? [];
    const matching = new Set(this.#matching());
    let at = entries.findIndex(({ key }) => key === this.#key) + direction;
    while (entries[at] && !matching.has(entries[at])) at += direction;
    if (entries[at]) this.#go(entries[at].key, true);
    else this.leave();
  }

  /** @param {boolean} focus */
  #edit(focus) {
    const [catalog, entry] = [this.#catalog, this.#catalog?.byKey.get(this.#key)];
    this.#editor?.close();
    this.#editor = undefined;
    if (!catalog || !entry) return void fill(this.#desk);
    choices.set('entry', entry.key);
    choices.set('language', catalog.language);
    this.#preview.show(catalog.language, entry.key);
    this.#editor = new EntryEditor(catalog, entry, {
      consulted: this.#consulted,
      preview: this.#preview,
      typed: () => this.#list.draw(),
      next: () => this.#step(1),
    });
    fill(this.#desk, this.#editor.element);
    if (focus) this.#editor.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (direction && (event.altKey || event.ctrlKey)) this.#step(direction);
    else if (isCommand(event) && event.key === 'f') this.#search.select();
    else if (isCommand(event) && event.key === 's') this.leave();
    else return;
    event.preventDefault();
  }
}
