// What all views share: the state of the files, the order of changes to them, and the messages to the reader.

import { call, Failure } from './api.js';
import { button, fill, h } from './dom.js';
import { words } from './words.js';

/** @typedef {{element: HTMLElement, refresh: () => Promise<void>, leave?: () => void}} View */

export const session = {
  state: await call('state'),
  /** Shows the state. @type {(filesChanged: boolean) => Promise<void>} */
  show: async () => {},
};

export const alerts = h('div', { role: 'alert' });
export const status = h('span', { role: 'status', class: 'status' });

let isOffline = false;
let fading = 0;

/** @param {string} message */
export function announce(message) {
  status.textContent = message;
  clearTimeout(fading);
  fading = window.setTimeout(() => fill(status), 2500);
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Failure && error.refusal ? words[error.refusal] : /** @type {Error} */ (error).message;
}

/** @param {unknown} error */
export function complain(error) {
  isOffline = error instanceof Failure && error.refusal === 'offline';
  if (alerts.firstChild?.firstChild?.textContent === explain(error)) return;
  fill(alerts, h('p', { class: 'banner error' }, explain(error), button(words.close, () => fill(alerts))));
}

let queue = Promise.resolve();

/** Runs a job after those before it, so that each starts from what the last has left. @param {() => unknown} job */
export function inTurn(job) {
  queue = queue.then(job).then(() => {}, complain);
  return queue;
}

async function refresh(force = false) {
  const state = await call('state');
  const filesChanged = force || isOffline || state.version !== session.state.version;
  if (isOffline) fill(alerts);
  isOffline = false;
  session.state = state;
  await session.show(filesChanged);
}

/**
 * Changes the files, and shows them as they are then, whether or not that was refused.
 * @param {() => Promise<unknown>} job
 */
export function change(job, done = words.saved) {
  return inTurn(async () => {
    try {
      if (await job()) {
        fill(alerts);
        announce(done);
      }
    } finally {
      await refresh(true);
    }
  });
}

/** Notices what an editor or another tab does to the files. */
export async function watch() {
  if (!document.hidden) await inTurn(refresh);
  setTimeout(watch, 1500);
}
