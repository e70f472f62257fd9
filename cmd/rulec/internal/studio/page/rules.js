// The Rules view: a table as a grid, or a rule as it is written, with what the proofs say of it.

import { call, coalesced } from './api.js';
import { button, fill, h, withCode } from './dom.js';
import { GridEditor } from './grid.js';
import { picker } from './picker.js';
import { change, complain, inTurn } from './session.js';
import { choices } from './shelf.js';
import { reader, words } from './words.js';

/** @import { Definition, Diagnostic, DiagnosticList, Heading } from './api.js' */

/** The compiler's English, as far as the page has words of its own for it. @type {Record<string, string>} */
const known = {
  'gap': words.gap,
  'overlap': words.overlap,
  'unreachable-row': words.unreachable,
  'error': words.error,
  'warning': words.warning,
  'advice': words.advice,
  'Add the missing row': words.addMissingRow,
  'Add the missing column': words.addMissingColumn,
  'Remove the row': words.removeRow,
};

/** @returns {import('./session.js').View} */
export function rulesView() {
  const side = picker(open);
  const grid = new GridEditor();
  const [heading, below] = [h('div'), h('div', { 'aria-live': 'polite' })];
  /** @type {Heading[]} */
  let headings = [];
  /** @type {Definition | undefined} */
  let shown;
  /** @type {DiagnosticList | undefined} */
  let proofs;

  /** @param {string} id */
  function open(id) {
    choices.set('definition', id);
    inTurn(refresh);
  }

  /** @param {Diagnostic} diagnostic */
  function describe(diagnostic) {
    const { code, severity, message, hint, fixes, definition, file, line } = diagnostic;
    const request = { rulesVersion: proofs?.rulesVersion, diagnostic: proofs?.diagnostics.indexOf(diagnostic) };
    const isElsewhere = definition !== shown?.id;
    return h('div', { class: `diagnostic ${severity}` },
      h('p', {}, h('b', {}, `${(reader !== 'en' && known[code]) || known[severity]}: `),
        h('span', { lang: 'en' }, withCode(message))),
      fixes.length === 0 && h('p', { class: 'hint', lang: 'en' }, withCode(hint)),
      fixes.map((title, fix) => button(known[title] ?? title, () => change(() => call('fix', { ...request, fix })))),
      isElsewhere && (definition ? button(`${file}:${line}`, () => open(definition)) : h('code', {}, `${file}:${line}`)));
  }

  function draw() {
    const isFresh = !shown || proofs?.rulesVersion === shown.rulesVersion;
    const all = proofs?.diagnostics ?? [];
    const faulty = new Set(all.filter(({ severity }) => severity === 'error').map(({ definition }) => definition));
    const items = headings.map((item) => ({ ...item, tag: item.isTable ? words.table : '', hasError: faulty.has(item.id) }));
    side.show(items, shown?.id ?? '');
    const own = isFresh ? all.filter(({ definition }) => definition === shown?.id) : [];
    const others = all.filter(({ definition, severity }) => definition !== shown?.id && severity !== 'advice');
    const place = shown && `${shown.id.slice(0, shown.id.lastIndexOf(':'))}:${shown.line}`;
    fill(heading, shown && [
      h('div', { class: 'heading' }, h('h2', {}, shown.title), h('code', {}, place)),
      h('pre', { class: 'formula', tabindex: 0 }, shown.text),
      !shown.grid && h('p', { class: 'hint' }, `${words.formula} ${place}`),
    ]);
    const unplaced = grid.show(shown, own, describe);
    fill(below, unplaced.map(describe),
      !isFresh && h('p', { class: 'hint' }, words.working),
      isFresh && shown && !faulty.has(shown.id) && h('p', { class: 'good' }, words.proved),
      isFresh && others.length > 0 && [h('h3', {}, words.elsewhere), ...others.slice(0, 20).map(describe)]);
  }

  // The proofs may take a while, and typing goes on meanwhile.
  const prove = coalesced(async () => {
    proofs = await call('diagnostics');
    draw();
  });

  async function refresh() {
    headings = await call('definitions');
    const wanted = headings.find(({ id }) => id === choices.get('definition'));
    const chosen = wanted ?? headings.find(({ isTable }) => isTable) ?? headings.at(0);
    shown = chosen && await call('definition', { id: chosen.id });
    draw();
    if (!shown || proofs?.rulesVersion !== shown.rulesVersion) prove().catch(complain);
  }

  const page = h('article', { class: 'page' }, heading, grid.element, below);
  return { element: h('div', { class: 'view' }, h('div', { class: 'panes' }, side.element, page)), refresh };
}
