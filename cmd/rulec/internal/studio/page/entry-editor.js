// One entry: its source, its translation, and what the compiler says of that as it is typed.

import { call, coalesced } from './api.js';
import { isSame } from './catalog.js';
import { button, fill, h, isCommand, withCode } from './dom.js';
import { TextFields } from './fields.js';
import { complain, session } from './session.js';
import { suggestionsFor } from './suggestions.js';
import { wordDiff } from './word-diff.js';
import { languageName, reader, words } from './words.js';

/**
 * @import { Draft, Entry, EntryDiagnostic } from './api.js'
 * @import { Catalog } from './catalog.js'
 * @typedef {{consulted?: Catalog, preview: import('./preview.js').Preview, typed: () => void, next: () => void}} Desk
 */

/** @param {string} heading @param {...import('./dom.js').Child} content */
const block = (heading, ...content) => h('section', {}, h('h3', {}, heading), content);

/** @param {string} language @param {string | import('./dom.js').Child[]} text */
const quotation = (language, text) => h('p', { class: 'quotation', lang: language, dir: 'auto' }, text);

/**
 * Shows a text without the syntax of its choices: their branches stand side by side, and equal ones once.
 * @param {import('./api.js').Piece[]} pieces
 * @returns {import('./dom.js').Child[]}
 */
function readable(pieces) {
  return pieces.map(({ text, name, branches }) => {
    if (!branches) return text;
    const shown = branches.map((branch) => h('span', { title: `${name}: ${branch.form}` }, readable(branch.pieces)));
    const distinct = new Map(shown.map((span) => [span.textContent, span]));
    return h('span', { class: 'choice' }, [...distinct.values()]);
  });
}

export class EntryEditor {
  #isOpen = true;
  /** Whether "Needs work" is the translator's own choice, which typing then leaves alone. */
  #isFlagChosen = false;
  #source = h('div', { id: 'source' });
  #conflict = h('div');
  #verdict = h('div', { id: 'verdict', 'aria-live': 'polite' });
  #flag = h('input', { type: 'checkbox' });
  #comment = h('textarea', { rows: 2, 'aria-label': words.comment });

  /** @param {Catalog} catalog @param {Entry} entry @param {Desk} desk */
  constructor(catalog, entry, desk) {
    this.catalog = catalog;
    this.entry = entry;
    this.desk = desk;
    this.draft = catalog.draftOf(entry);
    this.fields = new TextFields(catalog.language, entry, (text) => this.#type(text));
    this.suggestions = suggestionsFor(entry, catalog.entries);
    this.element = h('article', { class: 'editor' }, this.#above(), this.#conflict,
      block(`${words.translation} · ${languageName(catalog.language)}`, this.fields.element),
      this.#verdict, this.fields.chips, this.#below());
    this.element.onkeydown = (event) => this.#press(event);
    this.#flag.onchange = () => this.#setFlag(this.#flag.checked);
    this.#comment.oninput = () => this.#update({ comment: this.#comment.value });
    this.#comment.value = this.draft.comment;
    this.#flag.checked = this.draft.needsWork;
    this.fields.show(this.draft.text).then((outline) => {
      if (!outline || !this.#isOpen) return;
      fill(this.#source, quotation(session.state.languages[0], readable(outline.source)));
      desk.preview.describe(outline.place);
    });
    this.#showConflict();
    this.#check();
  }

  focus() {
    this.fields.focus();
  }

  close() {
    this.#isOpen = false;
  }

  /** Takes the entry as it was read again, and reports whether the fields still fit it. @param {Entry} entry */
  accepts(entry) {
    const { source, previous } = this.entry;
    if (entry.source !== source || entry.previous !== previous) return false;
    if (!isSame(this.catalog.draftOf(entry), this.draft)) return false;
    this.entry = entry;
    this.#showConflict();
    this.#check();
    return true;
  }

  #above() {
    const { key, source, previous, part, fixed, unnamed, askedBy } = this.entry;
    const [language] = session.state.languages;
    return [
      h('div', { class: 'heading' }, h('h2', {}, part ?? (fixed ? words.fixedWords : words.unprinted)), h('code', {}, key)),
      block(words.source, fill(this.#source, quotation(language, source)),
        unnamed && h('p', { class: 'hint' }, words.unnamed)),
      previous && block(words.sourceChanged, quotation(language, wordDiff(previous, source))),
      askedBy && block(words.askedBy, quotation(this.catalog.language, askedBy)),
      this.#second(),
    ];
  }

  /** The entry in the language to consult. */
  #second() {
    const { desk: { consulted }, entry: { key } } = this;
    const second = consulted?.byKey.get(key);
    if (!consulted || second?.state !== 'translated' || !second.saved.text) return null;
    const { language } = consulted;
    const text = quotation(language, second.saved.text);
    call('outline', { language, key, draft: second.saved })
      .then(({ pieces }) => pieces && fill(text, readable(pieces)), () => {}); // as it is written, it serves too
    return h('div', { class: 'second' }, block(languageName(language), text));
  }

  #below() {
    const { ctrl } = words;
    const keys = [
      ['Enter', words.saveNext], ['Shift+Enter', words.keyLine], ['Alt+↓ Alt+↑', words.keyNext], [`${ctrl}+S`, words.save],
      [`${ctrl}+U`, words.needsWork], [`${ctrl}+B`, words.copySource], [`${ctrl}+1…9`, words.keySuggestion],
      [`${ctrl}+F`, words.search],
    ];
    const offers = this.suggestions.map(({ source, text }, i) =>
      button([h('kbd', {}, String(i + 1)), ` ${source} → `, h('b', {}, text)], () => this.#take(i), { class: 'chip' }));
    return [
      h('div', { class: 'actions' },
        button(words.saveNext, () => this.#confirm(), { class: 'primary' }),
        button(words.copySource, () => this.#replace(this.entry.source)),
        h('label', {}, this.#flag, words.needsWork)),
      offers.length > 0 && block(words.suggestions, h('div', { class: 'chips' }, offers)),
      h('details', { open: !!this.draft.comment }, h('summary', {}, words.comment), this.#comment),
      h('details', {}, h('summary', {}, words.keys),
        h('dl', {}, keys.flatMap(([key, does]) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, does)]))),
    ];
  }

  /** @param {Partial<Draft>} changes */
  #update(changes) {
    this.draft = { ...this.draft, ...changes };
    this.#flag.checked = this.draft.needsWork;
    if (this.#comment.value !== this.draft.comment) this.#comment.value = this.draft.comment;
    this.catalog.setDraft(this.entry, this.draft);
    this.#check();
    this.desk.typed();
  }

  /** @param {string} text */
  #type(text) {
    this.#update({ text, needsWork: this.#isFlagChosen && this.draft.needsWork });
  }

  /** @param {boolean} needsWork */
  #setFlag(needsWork) {
    this.#isFlagChosen = true;
    this.#update({ needsWork });
  }

  /** @param {string} text */
  #replace(text) {
    this.#type(text);
    this.fields.show(text);
    this.focus();
  }

  /** @param {number} at */
  #take(at) {
    const suggestion = this.suggestions[at];
    if (suggestion?.isWhole) this.#replace(suggestion.text);
    else if (suggestion) this.fields.insert(suggestion.text);
  }

  #confirm() {
    this.#type(this.draft.text);
    this.desk.next();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const inField = event.target instanceof HTMLTextAreaElement && this.fields.element.contains(event.target);
    const endsText = inField && !event.shiftKey && !event.isComposing && !this.entry.source.includes('\n');
    if (event.key === 'Enter' && (isCommand(event) || endsText)) this.#confirm();
    else if (!isCommand(event)) return;
    else if (event.key === 'u') this.#setFlag(!this.draft.needsWork);
    else if (event.key === 'b') this.#replace(this.entry.source);
    else if (/^Digit[1-9]$/.test(event.code)) this.#take(Number(event.code.slice(-1)) - 1);
    else return;
    event.preventDefault();
  }

  #check = coalesced(async () => {
    const { catalog: { language }, entry: { key }, draft } = this;
    const verdict = await call('check', { language, key, reader, draft }).catch(complain);
    if (!verdict || !this.#isOpen) return;
    const hasError = verdict.diagnostics.some(({ advice }) => !advice);
    const shown = h('div', {}, verdict.diagnostics.map((diagnostic) => this.#diagnostic(diagnostic)),
      hasError && h('p', { class: 'hint' }, words.heldBack));
    // A screen reader would repeat it at every key.
    if (shown.textContent !== this.#verdict.textContent || verdict.diagnostics.some(({ corrected }) => corrected)) {
      fill(this.#verdict, shown);
    }
    this.fields.setInvalid(hasError);
    this.desk.preview.setWords(verdict.words || draft.text || this.entry.source, verdict.examples);
  });

  /** @param {EntryDiagnostic} diagnostic */
  #diagnostic({ advice, message, hint, corrected, waiver }) {
    const waive = () => {
      this.#update({ comment: [this.draft.comment, waiver].filter(Boolean).join('\n') });
      this.focus();
    };
    return h('div', { class: `diagnostic ${advice ? 'advice' : 'error'}` },
      h('p', {}, h('b', {}, `${advice ? words.advice : words.error}: `), withCode(message)),
      h('p', { class: 'hint' }, withCode(hint)),
      corrected && button(words.correct, () => this.#replace(corrected)),
      waiver && button(words.meant, waive));
  }

  #showConflict() {
    const { catalog, entry } = this;
    const keepMine = () => {
      catalog.rebase(entry);
      catalog.save(entry.key);
    };
    const takeTheirs = () => {
      this.#update(entry.saved);
      this.fields.show(entry.saved.text);
      this.#showConflict();
      this.focus();
    };
    fill(this.#conflict, catalog.hasConflict(entry) && h('div', { class: 'diagnostic error', role: 'alert' },
      h('p', {}, words.meanwhile), quotation(catalog.language, entry.saved.text),
      button(words.keepMine, keepMine), button(words.takeTheirs, takeTheirs)));
  }
}
