// Does the studio's main jobs as a translator would, and looks at the files afterwards.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { eventually, launch, openStudio } from './harness.mjs';

/** @import { Page } from 'playwright-core' */

const [rules, german] = ['skirmish.rules', 'locales/de.po'];
const browser = await launch();
after(() => browser.close());

/**
 * @param {string} name
 * @param {(studio: Awaited<ReturnType<typeof openStudio>>) => Promise<void>} job
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
function job(name, job, options) {
  test(name, async () => {
    const studio = await openStudio(browser, fileURLToPath(new URL('../skirmish', import.meta.url)), options);
    await job(studio).finally(studio.close);
  });
}

/** Goes to an entry by the keyboard. @param {Page} page @param {string} query */
async function find(page, query) {
  await page.locator('.editor').waitFor();
  await page.keyboard.press('Control+f');
  await page.keyboard.insertText(query);
  await page.keyboard.press('Enter');
}

/** @param {Page} page @param {string} text */
async function retype(page, text) {
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

/** @param {Page} page @param {string} selector @param {string | RegExp} hasText */
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole('button', { name }).first().click();
/** @param {Page} page */
const field = (page) => page.locator('.fields textarea').first();

job('a changed source is shown, checked in German, corrected, saved and undone', async ({ page, read }) => {
  const before = read(german);
  await find(page, 'kneeling');
  await shows(page, '.editor del', '1');
  await shows(page, '.editor ins', '2');
  await shows(page, '#verdict', 'die Übersetzung sagt +1, das Original aber +2');
  await retype(page, 'Kniend <i>+2</i>.');
  await page.frameLocator('.stage iframe:not(.loading)').locator('td .current', { hasText: 'Kniend <i>+2</i>.' }).waitFor();
  await page.keyboard.press('Enter');
  const saved = before.replace('Gives +1', 'Gives +2').replace('Gibt einem knienden Schützen +1.', 'Kniend <i>+2</i>.');
  await eventually(() => assert.equal(read(german).replace('#: skirmish.rules\n', ''), saved));
  await press(page, 'Rückgängig');
  await eventually(() => assert.equal(read(german), before));
}, { locale: 'de' });

job('a new language gets a field for each plural form and each form of a label', async ({ page, read }) => {
  await press(page, 'New language');
  await page.keyboard.insertText('cs');
  await page.keyboard.press('Enter');
  await shows(page, '.editor h3', 'Czech');
  await find(page, 'reload for');
  await field(page).fill('Nabíjí ');
  await page.getByLabel('1', { exact: true }).fill('# tah');
  await page.getByLabel('2, 3, 4').fill('# tahy');
  await page.getByLabel('0, 5, 6, …').fill('# tahů');
  await shows(page, '.examples li', 'Nabíjí 5 tahů');
  await page.keyboard.press('Control+s');
  const plural = 'msgstr "Nabíjí {reload_turns, plural, one {# tah} few {# tahy} other {# tahů}}"';
  await eventually(() => assert.ok(read('locales/cs.po').includes(plural)));

  await find(page, 'takes cover');
  await page.keyboard.insertText('Kryje se za ');
  page.once('dialog', (dialog) => dialog.accept('ins'));
  await press(page, 'in another form');
  await page.keyboard.press('Enter');
  await find(page, 'wall#ins');
  await page.getByRole('option', { name: 'Wall' }).click();
  await shows(page, '.editor', 'Write the form that fits into');
  await page.keyboard.insertText('zdí');
  await page.keyboard.press('Enter');
  await eventually(() => assert.match(read('locales/cs.po'), /"Cover.wall#ins"\nmsgid "Wall"\nmsgstr "zdí"/));
});

job('terms are suggested, and filters narrow the list', async ({ page }) => {
  await find(page, 'hides');
  await shows(page, '#source', 'A wall hides <b>all</b>.');
  await page.keyboard.press('Control+1');
  assert.equal(await field(page).inputValue(), 'Mauer');
  await page.getByRole('searchbox').fill('');
  await press(page, 'Needs work 1');
  assert.equal(await page.getByRole('listbox').getByRole('option').count(), 1);
  await shows(page, '#source', 'kneeling');
});

job('typed text outlives a reload and a stopped server', async ({ page, read, start, stop }) => {
  await find(page, 'hedge');
  await retype(page, 'Busch');
  await page.reload();
  assert.equal(await field(page).inputValue(), 'Busch');
  await stop();
  await field(page).fill('Buschwerk');
  await page.keyboard.press('Control+s');
  await shows(page, '[role=alert]', 'The studio has stopped');
  await start();
  assert.equal(await field(page).inputValue(), 'Buschwerk');
  await page.keyboard.press('Enter');
  await eventually(() => assert.match(read(german), /msgstr "Buschwerk"/));
});

job('an entry that changed on the disk is not overwritten unasked', async ({ page, read, replace }) => {
  await find(page, 'hedge');
  await retype(page, 'Busch');
  replace(german, '"Hecke"', '"Knick"');
  await page.keyboard.press('Control+s');
  await shows(page, '.editor [role=alert]', 'Knick');
  assert.match(read(german), /"Knick"/);
  await press(page, 'Keep mine');
  await eventually(() => assert.match(read(german), /"Busch"/));
});

job('a gap is shown on its row and filled, and the change is reported', async ({ page, read, folder }) => {
  const before = read(rules);
  await page.getByRole('link', { name: 'Rules' }).click();
  await page.getByLabel('Row 2, yards').fill('> 20');
  await page.keyboard.press('Enter');
  await shows(page, '.grid .diagnostic', /no row of to_hit covers .*11/);
  await press(page, 'Add the missing row');
  await shows(page, '.grid .diagnostic', 'Fill in each ?');
  await page.getByLabel('Row 2, Modifier').fill('-4');
  await page.keyboard.press('Tab');
  await page.keyboard.insertText('Say "far"');
  await page.keyboard.press('Enter');
  await eventually(() => assert.match(read(rules), /\| open {2}\| 11\.\.20 \|\| -4 +\| "Say \\"far\\""\n/));
  await shows(page, '.good', 'No errors');
  assert.equal(read(rules).split('table')[0], before.split('table')[0]);
  assert.match(read(rules), /# The comment beside/);
  assert.equal(spawnSync('rulec', ['eval', folder, 'to_hit(open, 15)'], { encoding: 'utf8' }).stdout, '-4\n');

  await page.getByRole('link', { name: 'Changes' }).click();
  await shows(page, '.page', /since the studio was started.*Changed results.*to_hit/s);

  await page.getByRole('link', { name: 'Rules' }).click();
  await press(page, 'Row 5: Add a copy below');
  await shows(page, '.grid .diagnostic', 'two rows of to_hit both cover');
  await press(page, 'Row 6: Remove the row');
  await shows(page, '.good', 'No errors');
});

job('a rule is tried and the sheet is shown, on a tablet', async ({ page }) => {
  await page.getByRole('link', { name: 'Try' }).click();
  await press(page, 'Hits');
  await page.getByRole('combobox', { name: 'Cover' }).first().selectOption({ label: 'Mauer' });
  await shows(page, 'output', 'nein');
  await shows(page, '.reasons', 'Mauer');
  await page.getByText('In figures').click();
  await shows(page, '.answers details', /16[.,]7|16[.,]67/); // 10 or more on 2d6: 6 of 36
  await page.getByRole('img', { name: 'Odds' }).waitFor();
  await page.getByRole('link', { name: 'Sheet' }).click();
  await page.frameLocator('.sheet').getByText('Offenes Gelände').first().waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768);
}, { viewport: { width: 768, height: 1024 } });

job('in a repository, changes are those since the last commit', async ({ page, folder, replace }) => {
  replace(german, 'Mauer', 'Wand');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) {
    assert.equal(spawnSync('git', [...author, ...command], { cwd: folder }).status, 0);
  }
  replace(german, 'Hecke', 'Busch');
  await page.getByRole('link', { name: 'Changes' }).click();
  await shows(page, '.page', /since the last commit.*Only words.*Changed words \(1\).*Busch/s);
});

job('a rule set with errors opens', async ({ page, replace }) => {
  replace(rules, 'return roll', 'return rol');
  await shows(page, '.banner', 'The rule files have errors');
  await find(page, 'hedge');
  assert.equal(await field(page).inputValue(), 'Hecke');
  await page.getByRole('link', { name: 'Rules' }).click();
  await shows(page, '.page .diagnostic code', /^rol$/);
});
