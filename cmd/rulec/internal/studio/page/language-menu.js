// The choice of the language in which rules are tried and printed.

import { fill, h, keepingFocus, labelled, menu } from './dom.js';
import { inTurn, session } from './session.js';
import { choices } from './shelf.js';
import { languageChoices, words } from './words.js';

/** The one being translated, unless another was chosen. */
export function playersLanguage() {
  const { languages } = session.state;
  const wishes = [choices.get('players'), choices.get('language')];
  return wishes.find((language) => language && languages.includes(language)) ?? languages[0];
}

/** @param {() => Promise<void>} refresh */
export function languageMenu(refresh) {
  const element = h('div');
  /** @param {string} language */
  const choose = (language) => {
    choices.set('players', language);
    inTurn(refresh);
  };
  const select = () => menu(languageChoices(session.state.languages), playersLanguage(), choose, { 'data-id': 'language' });
  return { element, draw: () => keepingFocus(element, () => fill(element, labelled(words.language, select()))) };
}
