// Starts `rulec studio` on a copy of a rule set, and a headless Chromium on its page. Both programs come from PATH.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

export function launch() {
  const candidates = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  const executablePath = candidates.find((file) => fs.existsSync(file));
  assert.ok(executablePath, 'chromium is not on PATH');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Retries an assertion until it holds. @param {() => unknown} assertion */
export async function eventually(assertion) {
  for (let tries = 300; ; tries--) {
    try {
      return await assertion();
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(100);
    }
  }
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} ruleSet
 * @param {import('playwright-core').BrowserContextOptions} options
 */
export async function openStudio(browser, ruleSet, options = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rulec-studio-'));
  fs.cpSync(ruleSet, folder, { recursive: true });
  const context = await browser.newContext({ locale: 'en', viewport: { width: 1366, height: 768 }, ...options });
  const page = await context.newPage();
  /** Script errors, what the policy has refused, and requests to anywhere else. @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => void (/Content Security|Trusted/.test(message.text()) && faults.push(message.text())));
  page.on('request', (request) => void (/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url())));

  let stop = async () => {};
  async function start() {
    const server = spawn('rulec', ['studio', folder, '--no-open'], { stdio: ['ignore', 'pipe', 'ignore'] });
    const ended = once(server, 'exit');
    stop = async () => void (server.kill(), await ended);
    const [address] = await once(readline.createInterface(server.stdout), 'line');
    await page.goto(address);
  }
  await start();

  return {
    page, folder, start,
    stop: () => stop(),
    /** @param {string} name */
    read: (name) => fs.readFileSync(path.join(folder, name), 'utf8'),
    /** @param {string} name @param {string} from @param {string} to */
    replace(name, from, to) {
      const file = path.join(folder, name);
      assert.ok(fs.readFileSync(file, 'utf8').includes(from));
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
    },
    async close() {
      await context.close();
      await stop();
      fs.rmSync(folder, { recursive: true });
      assert.deepEqual(faults, []);
    },
  };
}
