// The fields of a translation: one for plain words, and one for each form of a plural or a select.

import { call } from './api.js';
import { button, fill, h } from './dom.js';
import { casesOf, completePlurals, isBlank, joined, skeleton } from './pieces.js';
import { words } from './words.js';

/** @import { Operand, Piece } from './api.js' */

/** Guesses a height, for browsers whose fields do not grow by themselves. @param {string} text */
const rowsFor = (text) => text.split('\n').reduce((rows, line) => rows + 1 + Math.floor(line.length / 50), 0);

export class TextFields {
  element = h('div', { class: 'fields' });
  /** The buttons that insert placeholders and choices. */
  chips = h('div', { class: 'chips operands' });
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Operand[]} */
  #operands = [];
  #text = '';
  /** Where the caret was last. @type {{field: HTMLTextAreaElement, piece: Piece, among: Piece[]} | undefined} */
  #caret;

  /** @param {string} language @param {import('./api.js').Entry} entry @param {(text: string) => void} typed */
  constructor(language, entry, typed) {
    this.language = language;
    this.entry = entry;
    this.typed = typed;
  }

  /**
   * Shows a text at once in one field, and in its parts when the server has told them.
   * @param {string} text
   */
  async show(text) {
    this.#text = text;
    this.#draw([{ text }]);
    const request = { language: this.language, key: this.entry.key, draft: { text } };
    const outline = await call('outline', request).catch(() => null); // one field serves too
    if (!outline) return null;
    this.#operands = outline.operands;
    const pieces = text ? outline.pieces : skeleton(outline.source, outline.operands);
    if (pieces && pieces.length > 1 && this.#text === text) {
      completePlurals(pieces, outline.operands);
      this.#draw(pieces);
    }
    this.#drawChips();
    return outline;
  }

  focus() {
    this.#caret?.field.focus();
  }

  /** @param {boolean} invalid */
  setInvalid(invalid) {
    for (const field of this.element.querySelectorAll('textarea')) field.ariaInvalid = String(invalid);
  }

  /** @param {string} text */
  insert(text) {
    if (!this.#caret) return;
    const { field } = this.#caret;
    field.focus();
    field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end');
    field.dispatchEvent(new Event('input'));
  }

  #changed() {
    this.#text = isBlank(this.#pieces) ? '' : joined(this.#pieces);
    this.typed(this.#text);
  }

  /** @param {Piece[]} pieces */
  #draw(pieces) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#pieces = pieces;
    this.#caret = undefined;
    fill(this.element, this.#fieldsOf(pieces, words.translation));
    this.#drawChips();
    if (hadFocus) this.focus();
  }

  /** @param {Piece[]} pieces @param {string} label @returns {HTMLElement[]} */
  #fieldsOf(pieces, label) {
    return pieces.map((piece) => {
      if (piece.branches) return this.#choice(piece, pieces);
      const field = h('textarea', {
        rows: rowsFor(piece.text || (pieces.length > 1 ? '' : this.entry.source)),
        lang: this.language, dir: 'auto', 'aria-label': label, 'aria-describedby': 'source verdict',
        placeholder: pieces.length > 1 && words.textAround,
      });
      field.value = piece.text;
      field.onfocus = () => (this.#caret = { field, piece, among: pieces });
      field.oninput = () => {
        piece.text = field.value;
        this.#changed();
      };
      this.#caret ??= { field, piece, among: pieces };
      return field;
    });
  }

  /** @param {Piece} choice @param {Piece[]} among */
  #choice(choice, among) {
    const { name, kind, branches = [] } = choice;
    const cases = casesOf(choice, this.#operands);
    const remove = () => {
      const at = among.indexOf(choice);
      const kept = branches[branches.length - 1].pieces;
      const text = kind === 'plural' ? joined(kept).replaceAll('#', `{${name}}`) : joined(kept);
      among.splice(at - 1, 3, { text: among[at - 1].text + text + among[at + 1].text });
      this.#changed();
      this.#draw(this.#pieces);
    };
    const rows = branches.map(({ form, pieces }) => {
      const example = cases.find((known) => known.form === form)?.example;
      const label = example || (form === 'other' ? words.otherwise : form.replace('=', ''));
      return h('div', { class: 'branch' }, h('span', { title: form }, label), h('div', {}, this.#fieldsOf(pieces, label)));
    });
    return h('fieldset', {},
      h('legend', {}, h('code', {}, name), kind === 'plural' ? ` ${words.numberSign} ` : ' ',
        button('×', remove, { class: 'quiet', 'aria-label': `${words.remove}: ${name}`, title: words.remove })),
      rows);
  }

  /** Splits the field at the caret for a new choice. @param {Operand} operand @param {'plural' | 'select'} kind */
  #addChoice(operand, kind) {
    if (!this.#caret) return;
    const { field, piece, among } = this.#caret;
    const { value, selectionStart: start, selectionEnd: end } = field;
    const selected = value.slice(start, end);
    const text = kind === 'plural' ? selected.replaceAll(`{${operand.name}}`, '#') || '# ' : selected;
    const branches = (operand[kind] ?? []).map(({ form }) => ({ form, pieces: [{ text }] }));
    const choice = { text: '', kind, name: operand.name, branches };
    among.splice(among.indexOf(piece), 1, { text: value.slice(0, start) }, choice, { text: value.slice(end) });
    this.#changed();
    this.#draw(this.#pieces);
  }

  /** @param {Operand} operand */
  #askForForm({ name }) {
    const form = prompt(words.formName)?.trim();
    if (form) this.insert(`{${name}, form, ${form}}`);
  }

  #drawChips() {
    const chip = { class: 'chip' };
    const isSplit = this.#pieces.length > 1;
    const chips = this.#operands.map((operand) => h('span', { class: 'operand', role: 'group', 'aria-label': operand.name },
      button([h('code', {}, `{${operand.name}}`), ` ${operand.example}`], () => this.insert(`{${operand.name}}`),
        { ...chip, title: words.insert }),
      operand.plural && button(words.byNumber, () => this.#addChoice(operand, 'plural'), chip),
      operand.select && button(words.byChoice, () => this.#addChoice(operand, 'select'), chip),
      operand.label && button(words.inForm, () => this.#askForForm(operand), chip)));
    const toggle = () => (isSplit ? this.#draw([{ text: this.#text }]) : this.show(this.#text));
    const maySplit = isSplit || /, *(plural|select) *,/.test(this.#text + this.entry.source);
    const hadFocus = this.chips.contains(document.activeElement);
    fill(this.chips, chips, maySplit && button(isSplit ? words.asText : words.asFields, toggle, { class: 'quiet' }));
    if (hadFocus) this.focus();
  }
}
