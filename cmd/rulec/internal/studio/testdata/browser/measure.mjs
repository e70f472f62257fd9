// Prints how long the page takes from a keystroke to its diagnostic, and from its address to the first entry.
// Usage: node measure.mjs RULESET TEXT, where TEXT finds an entry whose source has no placeholder.

import { launch, openStudio } from './harness.mjs';

const [ruleSet, query] = process.argv.slice(2);
const browser = await launch();
const { page, close } = await openStudio(browser, ruleSet);
await page.locator('.editor').waitFor();
console.log(`open: ${Math.round(await page.evaluate(() => performance.now()))} ms`);
await page.getByRole('searchbox').fill(query);
await page.waitForTimeout(2000);

const times = await page.evaluate(async () => {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector('.fields textarea'));
  const verdict = /** @type {Element} */ (document.querySelector('#verdict'));
  const taken = [];
  for (let figure = 100; figure < 200; figure++) {
    const start = performance.now();
    field.value = `+${figure}`;
    field.dispatchEvent(new Event('input'));
    while (!verdict.textContent?.includes(`+${figure}`)) await new Promise(requestAnimationFrame);
    taken.push(Math.round(performance.now() - start));
  }
  return taken.sort((a, b) => a - b);
});
console.log(`keystroke: median ${times[50]} ms, 95th percentile ${times[94]} ms`);
await close();
await browser.close();
