// The part of the sheet that shows an entry. The sheet itself lays it out; only the words being typed are put in here.

import { fill, h } from './dom.js';
import { words } from './words.js';

export class Preview {
  #stage = h('div', { class: 'stage' });
  #place = h('p', { class: 'hint', lang: 'en' });
  #absent = h('p', { class: 'hint', hidden: true }, words.notShown);
  #examples = h('ul', { class: 'examples', 'aria-label': words.examples });
  element = h('aside', { class: 'preview', 'aria-label': words.preview },
    h('h3', {}, words.preview), this.#examples, this.#stage, this.#absent, this.#place);
  /** @type {HTMLIFrameElement | undefined} */
  #shown;
  /** @type {HTMLIFrameElement | undefined} */
  #loading;
  #language = '';
  #key = '';
  #words = '';

  /** @param {(key: string) => void} choose is told of a click on a text */
  constructor(choose) {
    this.choose = choose;
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {string} language @param {string} key */
  show(language, key) {
    [this.#language, this.#key, this.#words] = [language, key, ''];
    fill(this.#place);
    fill(this.#examples).lang = language;
    this.#mark();
    this.reload();
  }

  /** @param {string} place */
  describe(place) {
    fill(this.#place, place);
  }

  /** @param {string} typed @param {string[]} examples */
  setWords(typed, examples) {
    this.#words = typed;
    fill(this.#examples, examples.map((example) => h('li', {}, example)));
    this.#mark();
  }

  /** Loads behind the frame that is shown, so that nothing flickers. */
  reload() {
    const src = `view/preview?${new URLSearchParams({ language: this.#language, key: this.#key })}`;
    const frame = h('iframe', { src, title: words.preview, sandbox: 'allow-same-origin', tabindex: -1, class: 'loading' });
    this.#loading?.remove();
    this.#loading = frame;
    frame.onload = () => {
      if (this.#shown !== frame) this.#shown?.remove();
      if (this.#loading === frame) this.#loading = undefined;
      this.#shown = frame;
      frame.className = '';
      frame.contentDocument?.addEventListener('click', ({ target }) => {
        const key = /** @type {HTMLElement} */ (target).dataset.key;
        if (key) this.choose(key);
      });
      this.#mark();
      const marked = frame.contentDocument?.querySelector('.current');
      this.#absent.hidden = !!marked;
      this.#stage.classList.toggle('vacant', !marked);
      this.#fit();
    };
    this.#stage.append(frame);
  }

  #mark() {
    const page = this.#shown?.contentDocument;
    if (!page) return;
    for (const span of page.querySelectorAll('.current')) span.classList.remove('current');
    const spans = [...page.querySelectorAll(`[data-key="${CSS.escape(this.#key)}"]`)];
    for (const span of spans) span.classList.add('current');
    if (this.#words) for (const span of spans) this.#write(span);
    this.#fit();
  }

  /** @param {Element} span */
  #write(span) {
    const steps = span.closest('ol');
    if (steps) {
      const lines = this.#words.split('\n').filter(Boolean);
      fill(steps, lines.map((line) => h('li', {}, h('span', { class: 'current', 'data-key': this.#key }, line))));
      return;
    }
    // The sign of a footnote cuts a text into several spans.
    const before = span.previousElementSibling;
    const continues = before?.matches('.mark') && before.previousElementSibling?.matches('.current');
    span.textContent = continues ? '' : this.#words;
  }

  /** Gives the frame the height of its page, and keeps the marked words in sight. */
  #fit() {
    const body = this.#shown?.contentDocument?.body;
    if (!this.#shown || !body) return;
    this.#shown.style.height = `${body.offsetHeight}px`;
    const { top = 0, bottom = 0 } = body.querySelector('.current')?.getBoundingClientRect() ?? {};
    const { scrollTop, clientHeight } = this.#stage;
    if (top < scrollTop || bottom > scrollTop + clientHeight) this.#stage.scrollTop = top - clientHeight / 2;
  }
}
