// A table whose cells, labels and notes can be edited.

import { call } from './api.js';
import { button, fill, h, keepingFocus } from './dom.js';
import { change } from './session.js';
import { Shelf } from './shelf.js';
import { words } from './words.js';

/**
 * @import { Definition, Diagnostic, Grid, Row, Slot } from './api.js'
 * @typedef {{text: string, place: string}} Unsaved with what its slot and row held; '' takes what they hold next
 */

const rowsOnPage = 100;

export class GridEditor {
  element = h('div');
  /** @type {Shelf<Unsaved>} */
  #unsaved = new Shelf('cell');
  /** @type {Definition | undefined} */
  #table;
  /** What each slot and its row held when they were drawn. @type {Map<string, string>} */
  #places = new Map();
  #first = 0;
  #isDrawing = false;
  /**
   * What to draw once a press has ended: a button that is replaced under the pointer gets no click.
   * @type {(() => void)[] | undefined}
   */
  #afterPress;

  constructor() {
    this.element.onpointerdown = () => (this.#afterPress = []);
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => setTimeout(() => {
        const draw = this.#afterPress?.at(-1);
        this.#afterPress = undefined;
        draw?.();
      }));
    }
  }

  /**
   * @param {Definition | undefined} table
   * @param {Diagnostic[]} diagnostics
   * @param {(diagnostic: Diagnostic) => HTMLElement} describe
   * @returns {Diagnostic[]} those that have no row to stand under
   */
  show(table, diagnostics, describe) {
    if (table?.id !== this.#table?.id || this.#first >= (table?.grid?.rows.length ?? 0)) this.#first = 0;
    this.#table = table;
    const grid = table?.grid;
    const rows = grid?.rows.slice(this.#first, this.#first + rowsOnPage) ?? [];
    /** @param {number} first */
    const turnTo = (first) => {
      this.#first = first;
      this.show(table, diagnostics, describe);
    };
    const draw = () => {
      this.#isDrawing = true;
      this.#places.clear();
      keepingFocus(this.element, () => fill(this.element, grid && [
        grid.title && h('label', { class: 'labelled' }, words.title, this.#field(grid.title, words.title)),
        h('div', { class: 'scroller' }, h('table', { class: 'grid' }, this.#header(grid),
          h('tbody', {}, rows.flatMap((row, i) => this.#row(grid, row, this.#first + i, diagnostics, describe))))),
        ...this.#lists(), this.#pages(grid, turnTo), h('p', { class: 'hint' }, words.gridKeys),
      ]));
      this.#isDrawing = false;
    };
    if (this.#afterPress) this.#afterPress.push(draw);
    else draw();
    return diagnostics.filter(({ beside }) => !rows.some(({ line }) => line === beside));
  }

  #lists() {
    return (this.#table?.choices ?? []).map((choices, i) =>
      h('datalist', { id: `choices-${i}` }, choices?.map(({ value, label }) => h('option', { value }, label))));
  }

  /** @param {Grid} grid @param {(first: number) => void} turnTo */
  #pages({ rows: { length } }, turnTo) {
    const firsts = Array.from({ length: Math.ceil(length / rowsOnPage) }, (_, page) => page * rowsOnPage);
    return length > rowsOnPage && h('div', { class: 'chips' }, firsts.map((first) => button(`${first + 1}…`,
      () => turnTo(first), { 'aria-pressed': String(first === this.#first), 'data-id': `page/${first}` })));
  }

  /** @param {Grid} grid */
  #header({ header, conditions }) {
    const cells = header.map((slots, i) => h('th', { scope: 'col', class: i === conditions && 'then' },
      slots.flatMap((slot) => [
        slot.formula && h('code', {}, slot.formula),
        this.#field(slot, `${words.label}: ${slot.formula ?? i + 1}`, { hint: '…' }),
      ])));
    return h('thead', {}, h('tr', {}, cells, h('th', { scope: 'col', class: 'then' }, words.note), h('td')));
  }

  /**
   * @param {Grid} grid @param {Row} row @param {number} at
   * @param {Diagnostic[]} diagnostics @param {(diagnostic: Diagnostic) => HTMLElement} describe
   */
  #row({ header, conditions, rows }, row, at, diagnostics, describe) {
    const name = `${words.row} ${at + 1}`;
    const key = row.cells.slice(0, conditions).map(({ text }) => text).join('|');
    const cells = row.cells.map((slot, i) => {
      const [column] = header[i] ?? [];
      const options = this.#table?.choices?.[i];
      const meaning = options?.find(({ value }) => value === slot.text)?.label;
      const field = this.#field(slot, `${name}, ${column?.text || column?.formula}`,
        { key: i < conditions ? '' : key, list: options ? `choices-${i}` : undefined });
      return h('td', { class: i === conditions && 'then' }, h('div', {}, field, meaning && h('small', {}, meaning)));
    });
    /** @param {string} sign @param {string} title @param {'copyRow' | 'removeRow'} action */
    const tool = (sign, title, action) => {
      const id = this.#table?.id;
      const isStillThere = () => this.#table?.grid?.rows.length === rows.length;
      return button(sign, () => change(() => this.#edit(id, { [action]: at }, isStillThere())),
        { class: 'quiet', title, 'aria-label': `${name}: ${title}`, 'data-id': `${at}/${action}` });
    };
    const takesPart = diagnostics.some(({ line, others }) => line === row.line || others.includes(row.line));
    const below = diagnostics.filter(({ beside }) => beside === row.line);
    const isOpen = row.cells.some(({ text }) => text === '?');
    return [
      h('tr', { class: takesPart && 'marked' }, cells,
        h('td', { class: 'then note' }, this.#field(row.note, `${name}, ${words.note}`, { key })),
        h('td', { class: 'tools' }, tool('+', words.addRow, 'copyRow'), tool('×', words.removeRow, 'removeRow'))),
      (below.length > 0 || isOpen) && h('tr', {}, h('td', { colspan: header.length + 2 },
        isOpen ? h('div', { class: 'diagnostic warning' }, words.fillIn) : below.map(describe))),
    ];
  }

  /**
   * @param {Slot} slot @param {string} label
   * @param {{key?: string, list?: string, hint?: string}} options the key is the conditions of the slot's row
   */
  #field(slot, label, { key = '', list, hint } = {}) {
    const id = `${this.#table?.id}/${slot.id}`;
    const place = `${key}\n${slot.text}`;
    this.#places.set(id, place);
    const kept = this.#unsaved.get(id);
    if (kept?.place === '') this.#unsaved.set(id, { ...kept, place });
    const attributes = { 'aria-label': label, 'data-id': slot.id, placeholder: hint, dir: 'auto' };
    const field = slot.words
      ? h('textarea', { ...attributes, rows: 1 })
      : h('input', { ...attributes, list, spellcheck: 'false', autocomplete: 'off', size: 1 });
    if (!slot.words) field.style.minWidth = `${Math.max(4, slot.text.length) + 3}ch`;
    const showState = () => {
      const unsaved = this.#unsaved.get(id);
      field.className = !unsaved ? '' : unsaved.place === place ? 'unsaved' : 'unsaved stale';
      field.title = unsaved && unsaved.place !== place ? `${words.meanwhile} ${slot.text}` : '';
    };
    field.value = this.#unsaved.get(id)?.text ?? slot.text;
    showState();
    field.oninput = () => {
      if (field.value === slot.text) this.#unsaved.delete(id);
      else this.#unsaved.set(id, { text: field.value, place: this.#unsaved.get(id)?.place ?? place });
      showState();
    };
    field.onfocus = () => void (field.value === '?' && field.select());
    field.onblur = () => void (!this.#isDrawing && this.#save(id, slot));
    field.onkeydown = (event) => {
      const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.key === 'Escape') {
        field.value = slot.text;
        field.dispatchEvent(new Event('input'));
      } else if (event.key === 'Enter' && !event.shiftKey) {
        // Enter on a cell that is shown as changed elsewhere is the answer "mine".
        if (this.#unsaved.get(id)) this.#unsaved.set(id, { text: field.value, place });
        this.#save(id, slot);
      } else if (!move || event.altKey || field.value.includes('\n') || !this.#moveFrom(slot, move)) return;
      event.preventDefault();
    };
    return field;
  }

  /** @param {Slot} slot @param {number} move */
  #moveFrom({ id }, move) {
    const [row, column] = id.split('/');
    const next = this.element.querySelector(`[data-id="${Number(row) + move}/${column}"]`);
    if (next instanceof HTMLElement) next.focus();
    return !!next;
  }

  /** @param {string} id @param {Slot} slot */
  #save(id, slot) {
    const table = this.#table?.id;
    if (!this.#unsaved.get(id)) return;
    change(async () => {
      const unsaved = this.#unsaved.get(id);
      if (!unsaved) return false;
      await this.#edit(table, { slot: slot.id, text: unsaved.text }, unsaved.place === this.#places.get(id));
      this.#settle(id, unsaved, slot);
      return true;
    });
  }

  /**
   * After a save, lets the drafts of the same row start from the row as it is, since it was this tab that changed it.
   * @param {string} id @param {Unsaved} saved @param {Slot} slot
   */
  #settle(id, saved, slot) {
    if (this.#unsaved.get(id)?.text === saved.text) this.#unsaved.delete(id);
    const row = id.slice(0, id.length - slot.id.length) + slot.id.replace(/\/.*/, '/');
    for (const [other, unsaved] of this.#unsaved.values) {
      if (other.startsWith(row) && unsaved.place === this.#places.get(other)) unsaved.place = '';
    }
  }

  /**
   * An edit that was meant for something else names no version, and so is refused.
   * @param {string | undefined} id @param {object} edit @param {boolean} fits
   */
  #edit(id, edit, fits) {
    return call('edit', { id, version: fits ? this.#table?.version : '', ...edit });
  }
}
