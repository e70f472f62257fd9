// The Try view: a form for any rule, with its result, its reasons and its odds.

import { call, coalesced } from './api.js';
import { button, fill, h, labelled, menu } from './dom.js';
import { languageMenu, playersLanguage } from './language-menu.js';
import { picker } from './picker.js';
import { explain } from './session.js';
import { choices } from './shelf.js';
import { controlsFor, leavesOf } from './try-form.js';
import { words } from './words.js';

/** @import { Form } from './api.js' */

/** @param {unknown} error */
const refusal = (error) => h('p', { class: 'diagnostic warning' }, explain(error));

/** @returns {import('./session.js').View} */
export function tryView() {
  const side = picker((name) => {
    choices.set('form', name);
    open();
  });
  const page = h('article', { class: 'page' });
  const language = languageMenu(refresh);
  const toolbar = h('div', { class: 'toolbar' }, language.element);
  /** @type {Form[]} */
  let forms = [];
  /** @type {ReturnType<typeof trial> | undefined} */
  let current;

  function open() {
    const form = forms.find(({ name }) => name === choices.get('form')) ?? forms.at(0);
    side.show(forms.map((item) => ({ ...item, id: item.name })), form?.name ?? '');
    if (JSON.stringify(form) !== JSON.stringify(current?.form)) current = form && trial(form);
    if (page.firstChild !== current?.element) fill(page, current?.element);
    current?.run();
  }

  async function refresh() {
    language.draw();
    try {
      forms = await call('forms', { language: playersLanguage() });
      open();
    } catch (error) {
      fill(page, refusal(error));
    }
  }

  return { element: h('div', { class: 'view' }, toolbar, h('div', { class: 'panes' }, side.element, page)), refresh };
}

/** @param {Form} form */
function trial(form) {
  const controls = controlsFor(form.fields);
  const leaves = leavesOf(form.fields);
  const variable = leaves.filter(({ kind, optional }) => !optional && ['number', 'enum', 'truth'].includes(kind));
  // Without dice there are no odds, so the chart starts by comparing values.
  const hasChance = form.random || leaves.some(({ chance }) => chance);
  const options = [{ value: '', label: '–' }, ...variable.map(({ path, label }) => ({ value: path, label }))];
  const varied = menu(options, hasChance ? '' : variable[0]?.path, () => chart());
  const part = menu(form.parts, '', () => chart());
  const [result, odds] = [h('div', { 'aria-live': 'polite' }), h('div')];
  let picture = '';
  /** @param {import('./try-form.js').Odds} asked */
  const question = (asked) => ({
    call: `${form.name}(${controls.spell(asked)})${asked ? part.value : ''}`,
    language: playersLanguage(),
  });

  const evaluate = coalesced(() => call('evaluate', question(undefined)).then(({ result: parts, reasons, faces }) => {
    fill(result, h('output', {}, parts.map(({ label, value }) => h('span', {}, label && h('small', {}, label), value))),
      faces && h('p', { class: 'hint' }, `${words.faces}: ${faces.join(', ')}`),
      h('h3', {}, words.why), h('pre', { class: 'reasons', tabindex: 0 }, reasons));
  }, (error) => void fill(result, refusal(error))));

  const chart = coalesced(async () => {
    odds.ariaBusy = 'true';
    await call('odds', question({ varied: varied.value })).then(({ svg, table }) => {
      URL.revokeObjectURL(picture);
      picture = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
      fill(odds, svg && h('img', { src: picture, alt: `${words.odds}: ${form.title}` }),
        h('details', { open: !svg }, h('summary', {}, words.figures), h('pre', { tabindex: 0 }, table)));
    }, (error) => void fill(odds, refusal(error)));
    odds.ariaBusy = 'false';
  });

  const run = () => Promise.all([evaluate(), chart()]);
  controls.element.oninput = run;
  const answers = h('div', { class: 'answers' },
    h('h3', {}, words.result), result, form.random && h('div', { class: 'actions' }, button(words.rollAgain, evaluate)),
    h('h3', {}, words.odds), form.parts.length > 0 && labelled(words.result, part), labelled(words.vary, varied), odds);
  const heading = h('div', { class: 'heading' }, h('h2', {}, form.title), h('code', {}, form.name));
  return { form, run, element: h('div', {}, heading, h('div', { class: 'trial' }, controls.element, answers)) };
}
