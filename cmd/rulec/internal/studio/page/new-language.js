// The dialog that starts a translation.

import { call } from './api.js';
import { button, h, labelled } from './dom.js';
import { change, explain, session } from './session.js';
import { languageName, words } from './words.js';

const common = ['cs', 'de', 'en', 'es', 'fr', 'hu', 'it', 'nl', 'pl', 'pt-BR', 'ru', 'sk', 'sv', 'uk'];

/** @param {(language: string) => void} started */
export function askForLanguage(started) {
  const known = () => session.state.catalogs.map(({ language }) => language);
  const before = known();
  const code = h('input', { required: true, list: 'languages', autocomplete: 'off', maxlength: 35 });
  const options = common.filter((tag) => !before.includes(tag)).map((value) => h('option', { value }, languageName(value)));
  const remark = h('p', { role: 'status' });
  const dialog = h('dialog', { 'aria-labelledby': 'new-language' });
  const form = h('form', {},
    h('h2', { id: 'new-language' }, words.newLanguage),
    labelled(words.languageCode, code), h('datalist', { id: 'languages' }, options), remark,
    h('div', { class: 'actions' }, h('button', { class: 'primary' }, words.start), button(words.close, () => dialog.close())));
  dialog.append(form);
  code.oninput = () => (remark.textContent = code.value && languageName(code.value));
  form.onsubmit = async (event) => {
    event.preventDefault();
    remark.textContent = words.working;
    await change(() => call('languages', { languages: [code.value.trim()] })
      .then(() => (dialog.close(), true), (error) => void (remark.textContent = explain(error))));
    const added = known().find((language) => !before.includes(language));
    if (added) started(added);
  };
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
