// The Sheet view: the printable sheet in any language.

import { call } from './api.js';
import { button, h } from './dom.js';
import { languageMenu, playersLanguage } from './language-menu.js';
import { words } from './words.js';

/** @returns {import('./session.js').View} */
export function sheetView() {
  const language = languageMenu(refresh);
  const frame = h('iframe', { class: 'sheet', title: words.sheet, sandbox: 'allow-same-origin allow-modals' });
  const download = h('a', { class: 'button' }, words.download);
  const print = button(words.print, () => frame.contentWindow?.print(), { class: 'primary' });
  const refusal = h('p', { class: 'banner', hidden: true }, words.hasErrors);

  async function refresh() {
    language.draw();
    const { sound } = await call('diagnostics');
    const href = `view/sheet?${new URLSearchParams({ language: playersLanguage() })}`;
    refusal.hidden = sound;
    frame.hidden = print.hidden = download.hidden = !sound;
    Object.assign(download, { href, download: `sheet-${playersLanguage()}.html` });
    if (sound) frame.contentWindow?.location.replace(href);
  }

  const toolbar = h('div', { class: 'toolbar' }, language.element, print, download);
  return { element: h('div', { class: 'view' }, toolbar, refusal, frame), refresh };
}
