// Shows how one text became another, word by word.

import { h } from './dom.js';

const mostPairs = 1e6;

/** @param {string} before @param {string} after @returns {(Node | string)[]} */
export function wordDiff(before, after) {
  const [old, now] = [before, after].map((text) => text.match(/[\p{L}\p{M}\p{N}_]+ ?|[^] ?/gu) ?? []);
  if (old.length * now.length > mostPairs) return [h('del', {}, before), h('ins', {}, after)];
  // shared[i][j] is the length of the longest sequence that old from i on and now from j on have in common.
  const shared = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      shared[i][j] = old[i] === now[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  /** @type {{tag: 'span' | 'del' | 'ins', text: string}[]} */
  const runs = [];
  /** @param {'span' | 'del' | 'ins'} tag @param {string} text */
  const add = (tag, text) => {
    const last = runs.at(-1);
    if (last?.tag === tag) last.text += text;
    else runs.push({ tag, text });
  };
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    if (old[i] === now[j]) {
      add('span', old[i++]);
      j++;
    } else if (j === now.length || (i < old.length && shared[i + 1][j] >= shared[i][j + 1])) add('del', old[i++]);
    else add('ins', now[j++]);
  }
  return runs.map(({ tag, text }) => h(tag, {}, text));
}
