// The Changes view: what `rulec diff` says of the work so far.

import { call } from './api.js';
import { button, fill, h, withCode } from './dom.js';
import { change, explain } from './session.js';
import { wordDiff } from './word-diff.js';
import { languageName, words } from './words.js';

/** @import { Change } from './api.js' */

/** The gravest first. */
const kinds = /** @type {const} */ (['behavior', 'unproven', 'interface', 'expect', 'text']);

/** @param {Change} change */
function describe({ kind, name, message, language, example, old, new: now }) {
  const isRewording = kind === 'text' && (old || now);
  return h('li', {},
    h('p', {}, h('code', {}, name), language && ` · ${languageName(language)}`,
      h('span', { lang: 'en', class: isRewording ? 'hint' : undefined }, ' · ', withCode(message))),
    example && h('p', { class: 'hint' }, `${words.example}: ${example}`),
    (old || now) && h('p', { class: 'quotation', lang: language || undefined, dir: 'auto' },
      language ? wordDiff(old, now) : [h('del', {}, old), ' → ', h('ins', {}, now)]));
}

/** @param {import('./api.js').Answers['changes']} answer */
function report({ sinceCommit, changes }) {
  const onlyWords = changes.every(({ kind }) => kind === 'text');
  const summary = changes.length === 0 ? words.noChanges : onlyWords ? words.onlyWords : words.moreThanWords;
  return [
    h('div', { class: 'heading' }, h('h2', {}, sinceCommit ? words.sinceCommit : words.sinceStart)),
    h('p', { class: onlyWords ? 'good' : 'diagnostic warning' }, summary),
    ...kinds.flatMap((kind) => {
      const ofKind = changes.filter((item) => item.kind === kind);
      if (ofKind.length === 0) return [];
      return [h('h3', {}, `${words[kind]} (${ofKind.length})`), h('ul', { class: 'changes' }, ofKind.map(describe))];
    }),
  ];
}

/** @returns {import('./session.js').View} */
export function changesView() {
  const page = h('article', { class: 'page narrow', tabindex: 0 }, words.working);
  const toolbar = h('div', { class: 'toolbar' },
    button(words.update, () => change(() => call('languages'))), h('span', { class: 'hint' }, words.updateHint));
  const refresh = async () => {
    fill(page, await call('changes').then(report, (error) => h('p', { class: 'diagnostic error' }, explain(error))));
  };
  return { element: h('div', { class: 'view' }, toolbar, page), refresh };
}
