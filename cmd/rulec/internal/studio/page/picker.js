// The list of tables and rules at the side of the Rules and Try views.

import { button, fill, folded, h, keepingFocus } from './dom.js';
import { words } from './words.js';

/** @typedef {{id: string, title: string, section: string, tag?: string, hasError?: boolean}} Item */

const mostShown = 1000;

/** @param {(id: string) => void} choose */
export function picker(choose) {
  const search = h('input', { type: 'search', placeholder: words.search, 'aria-label': words.search });
  const list = h('nav', { class: 'picker', 'aria-label': words.definitions });
  /** @type {Item[]} */
  let items = [];
  let chosen = '';

  function draw() {
    const query = folded(search.value.trim());
    const matching = items.filter(({ id, title }) => folded(`${title} ${id}`).includes(query));
    const shown = matching.slice(0, mostShown);
    // One stop for Tab; the arrows do the rest.
    const stop = shown.find(({ id }) => id === chosen) ?? shown[0];
    keepingFocus(list, () => fill(list, shown.flatMap((item, i) => [
      item.section !== shown[i - 1]?.section && item.section && h('h3', {}, item.section),
      button([item.title, item.hasError ? h('b', {}, words.error) : h('small', {}, item.tag)], () => choose(item.id),
        { 'aria-current': String(item.id === chosen), 'data-id': item.id, tabindex: item === stop ? 0 : -1 }),
    ]), matching.length > mostShown && h('p', { class: 'empty' }, `… ${words.search}`)));
  }

  search.oninput = draw;
  search.onkeydown = (event) => void (event.key === 'Enter' && list.querySelector('button')?.click());
  list.onkeydown = (event) => {
    const buttons = [...list.querySelectorAll('button')];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    buttons[buttons.findIndex((b) => b === event.target) + move]?.focus();
  };
  return {
    element: h('div', { class: 'side' }, search, list),
    /** @param {Item[]} all @param {string} id */
    show(all, id) {
      const moved = id !== chosen;
      [items, chosen] = [all, id];
      draw();
      if (moved) list.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
    },
  };
}
