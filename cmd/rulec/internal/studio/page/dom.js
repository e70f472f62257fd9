// Builds elements. A string is only ever text here, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes false and undefined leave one out
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Parameters<typeof h>[1]} attributes
 */
export function button(label, action, attributes = {}) {
  const element = h('button', { type: 'button', ...attributes }, label);
  element.onclick = action;
  return element;
}

/**
 * @param {{value: string, label: string}[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {Parameters<typeof h>[1]} attributes
 */
export function menu(choices, chosen, choose, attributes = {}) {
  const options = choices.map(({ value, label }) => h('option', { value, selected: value === chosen }, label));
  const element = h('select', attributes, options);
  element.onchange = () => choose(element.value);
  return element;
}

/** @param {string} label @param {Child} control */
export const labelled = (label, control) => h('label', { class: 'labelled' }, h('span', {}, label), control);

/**
 * Rebuilds the inside of an element, and gives the focus and the caret back to the control with the same data-id.
 * @param {HTMLElement} element
 * @param {() => void} rebuild
 */
export function keepingFocus(element, rebuild) {
  const old = document.activeElement;
  const id = old instanceof HTMLElement && element.contains(old) ? old.dataset.id : undefined;
  rebuild();
  const now = id && element.querySelector(`[data-id="${CSS.escape(id)}"]`);
  if (!(now instanceof HTMLElement)) return;
  now.focus({ preventScroll: true });
  if (isTextField(old) && isTextField(now)) now.setSelectionRange(old.selectionStart, old.selectionEnd);
}

/** @param {unknown} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
export const isTextField = (element) =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.selectionStart !== null);

/** Sets what a message has between backticks as code. @param {string} message */
export const withCode = (message) => message.split('`').map((part, i) => (i % 2 ? h('code', {}, part) : part));

/** Ctrl or ⌘, but not AltGr, with which Czech and German keyboards type braces. @param {KeyboardEvent} event */
export const isCommand = (event) => (event.ctrlKey || event.metaKey) && !event.altKey;

/** Leaves out what a search should not mind: capitals and accents. @param {string} text */
export const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
