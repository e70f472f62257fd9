// The controls for a rule's inputs, and the arguments that they spell.

import { h, labelled, menu } from './dom.js';
import { words } from './words.js';

/**
 * @import { Field } from './api.js'
 * @typedef {{varied: string} | undefined} Odds a question of odds, with the path of the field whose values it compares
 * @typedef {{element: HTMLElement, spell: (odds: Odds) => string | undefined}} Control undefined leaves it to chance
 */

/** @param {Field[]} fields @param {string} path @returns {Control} */
export function controlsFor(fields, path = '') {
  const controls = fields.map((field) => controlFor(field, `${path}/${field.name}`));
  return {
    element: h('div', { class: 'inputs' }, controls.map(({ element }) => element)),
    spell: (odds) => controls.flatMap((control, i) => {
      const value = control.spell(odds);
      return value === undefined ? [] : `${fields[i].name}: ${value}`;
    }).join(', '),
  };
}

/** @param {Field} field @param {string} path @returns {Control} */
function controlFor(field, path) {
  const { element, spell } = valueControl(field, path);
  const needsSwitch = field.optional && (field.kind === 'record' || field.kind === 'set');
  const given = h('input', { type: 'checkbox', checked: field.initial !== 'none' });
  if (needsSwitch) element.querySelector('legend')?.append(h('label', {}, given, words.given));
  return {
    element,
    spell(odds) {
      if (needsSwitch && !given.checked) return 'none';
      if (odds?.varied === path) return '*';
      return odds && field.chance && !field.optional ? undefined : spell(odds);
    },
  };
}

/** @param {Field} field @param {string} path @returns {Control} */
function valueControl(field, path) {
  const { label, kind, optional, initial, choices = [] } = field;
  switch (kind) {
    case 'record': {
      const inner = controlsFor(field.fields ?? [], path);
      const element = h('fieldset', {}, h('legend', {}, label), inner.element);
      return { element, spell: (odds) => `${field.record}{${inner.spell(odds)}}` };
    }
    case 'set': {
      const members = initial.split(/[[\], ]+/);
      const boxes = choices.map(({ value }) => h('input', { type: 'checkbox', value, checked: members.includes(value) }));
      const element = h('fieldset', { class: 'members' }, h('legend', {}, label),
        boxes.map((box, i) => h('label', {}, box, choices[i].label)));
      return { element, spell: () => `[${boxes.filter((box) => box.checked).map((box) => box.value).join(', ')}]` };
    }
    case 'truth':
    case 'enum': {
      const answers = kind === 'enum' ? choices : [{ value: 'false', label: words.no }, { value: 'true', label: words.yes }];
      const select = menu(optional ? [{ value: 'none', label: words.none }, ...answers] : answers, initial, () => {});
      return { element: labelled(label, select), spell: () => select.value };
    }
    case 'number':
    case 'dice': {
      const value = initial === 'none' ? '' : initial;
      const input = h('input', { value, placeholder: optional && words.none, autocomplete: 'off' });
      const element = labelled(label, input);
      element.append(h('small', {}, field.range, field.chance && !optional && ` · ${words.chance}`));
      // A Czech or German writes 1,5 and 2k6 or 2W6.
      const spell = () => input.value.trim().replace(',', '.').replace(/(\d)[kwW](?=\d)/g, '$1d');
      return {
        element,
        spell(odds) {
          const typed = spell() || (optional ? 'none' : initial);
          return kind === 'number' && !odds && /\dd\d/.test(typed) ? `roll(${typed})` : typed;
        },
      };
    }
  }
}

/**
 * Returns the fields that are not records, each with its path.
 * @param {Field[]} fields
 * @returns {(Field & {path: string})[]}
 */
export function leavesOf(fields, path = '', prefix = '') {
  return fields.flatMap((field) => {
    const leaf = { ...field, path: `${path}/${field.name}`, label: prefix + field.label };
    if (!field.fields) return [leaf];
    return field.optional ? [] : leavesOf(field.fields, leaf.path, `${leaf.label}: `);
  });
}
