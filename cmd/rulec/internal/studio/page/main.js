// The frame of the page, and the choice of a view.

import { call } from './api.js';
import { changesView } from './changes.js';
import { button, fill, h, isCommand, isTextField, menu } from './dom.js';
import { rulesView } from './rules.js';
import { alerts, change, inTurn, session, status, watch } from './session.js';
import { sheetView } from './sheet.js';
import { TranslateView } from './translate.js';
import { tryView } from './try.js';
import { reader, setReader, words } from './words.js';

/** @import { View } from './session.js' */

/** @type {{name: keyof typeof words, create: () => View, view?: View}[]} */
const tabs = [
  { name: 'translate', create: () => new TranslateView() },
  { name: 'rules', create: rulesView },
  { name: 'try', create: tryView },
  { name: 'sheet', create: sheetView },
  { name: 'changes', create: changesView },
];
const readers = [{ value: 'cs', label: 'Čeština' }, { value: 'de', label: 'Deutsch' }, { value: 'en', label: 'English' }];

const title = h('h1');
const links = tabs.map(({ name }) => h('a', { href: `#${name}` }, words[name]));
const undo = button(`↶ ${words.undo}`, () => change(() => call('undo'), words.undone));
const redo = button('↷', () => change(() => call('redo')), { 'aria-label': words.redo });
const main = h('main');
/** @type {View | undefined} */
let view;

session.show = async (filesChanged) => {
  const { titles, languages, undo: lastDone, redo: lastUndone } = session.state;
  const name = titles[reader] ?? titles[languages[0]];
  if (title.textContent !== name) title.textContent = name;
  document.title = `${name} · rulec studio`;
  Object.assign(undo, { disabled: lastDone === null, title: lastDone ?? '' });
  Object.assign(redo, { disabled: lastUndone === null, title: lastUndone ?? '' });
  if (filesChanged) await view?.refresh();
};

function route() {
  const tab = tabs.find(({ name }) => location.hash === `#${name}`) ?? tabs[0];
  view?.leave?.();
  view = tab.view ??= tab.create();
  links.forEach((link, i) => link.setAttribute('aria-current', tabs[i] === tab ? 'page' : 'false'));
  fill(main, view.element).setAttribute('aria-label', words[tab.name]);
  inTurn(() => session.show(true));
}

addEventListener('keydown', (event) => {
  if (isCommand(event) && event.key.toLowerCase() === 'z' && !isTextField(event.target)) {
    (event.shiftKey ? redo : undo).click();
  }
});
addEventListener('hashchange', route);

document.documentElement.lang = reader;
const tools = [status, undo, redo, menu(readers, reader, setReader, { 'aria-label': words.reader })];
const nav = h('nav', { 'aria-label': words.views }, links);
fill(document.body, h('header', {}, title, nav, h('div', { class: 'tools' }, tools)), alerts, main);
route();
watch();
