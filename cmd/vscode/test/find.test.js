const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, test } = require('node:test');
const { findServer, tryServer } = require('../find');

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'rulec-'));
after(() => fs.rmSync(root, { recursive: true }));

const at = (/** @type {string} */ name) => path.join(root, name);
const tool = 'github.com/rulec-lang/rulec/cmd/rulec';
for (const [name, text] of Object.entries({
  'go/go': '',
  'bin/rulec': '',
  'home/go/bin/rulec': '',
  'pinned/go.mod': `module game\n\ntool ${tool}\n`,
  'pinned/rules/bin/rulec': '',
  'block/go.mod': `module game\r\n\r\ntool (\r\n\t${tool} // rules\r\n)\r\n`,
  'library/go.mod': `module game\n\n// tool ${tool}\nrequire github.com/rulec-lang/rulec v1.0.0\n`,
  'old/rulec': '#!/bin/sh\necho \'rulec: unknown command "lsp"\' >&2; exit 2\n',
  'broken/go': '#!/bin/sh\necho missing go.sum entry >&2; exit 1\n',
})) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), text, { mode: 0o755 });
}

/** @param {Partial<import('../find').Situation>} situation @param {string[]} programs the folders on the PATH */
function found(situation, ...programs) {
  const env = { PATH: programs.map(at).join(path.delimiter) };
  const usual = { setting: '', trusted: true, folders: [at('pinned/rules')], home: root + '/nobody', env };
  const { command, args, cwd } = findServer({ ...usual, ...situation });
  return `${command} ${args.join(' ')} in ${cwd}`.replaceAll(root + path.sep, '');
}

test('the tool that a module pins comes before an installed one', () => {
  assert.equal(found({}, 'bin', 'go'), 'go/go tool rulec lsp in pinned');
  assert.equal(found({ folders: [at('library'), at('block')] }, 'bin', 'go'), 'go/go tool rulec lsp in block');
  assert.equal(found({ folders: [at('library')] }, 'bin', 'go'), 'bin/rulec lsp in nobody');
  assert.equal(found({}, 'bin'), 'bin/rulec lsp in nobody');
  assert.equal(found({ home: at('home') }), 'home/go/bin/rulec lsp in home');
  assert.throws(() => found({}), /not found.*Install it.*rulec\.path/);
});

test('the setting comes first, and is never passed over', () => {
  assert.equal(found({ setting: at('old/rulec') }, 'bin', 'go'), 'old/rulec lsp in nobody');
  assert.equal(found({ setting: 'rulec' }, 'bin', 'go'), 'bin/rulec lsp in nobody');
  assert.equal(found({ setting: '~/go/bin/rulec', home: at('home') }), 'home/go/bin/rulec lsp in home');
  assert.equal(found({ setting: 'bin/rulec' }, 'bin'), 'pinned/rules/bin/rulec lsp in nobody');
  assert.throws(() => found({ setting: at('bin') }, 'bin'), /no such program/);
});

test('an untrusted workspace chooses nothing that runs', () => {
  const trusted = false;
  assert.equal(found({ trusted }, 'bin', 'go'), 'bin/rulec lsp in nobody');
  assert.throws(() => found({ trusted }, 'go'), /Trust this workspace/);
  assert.throws(() => found({ trusted, setting: 'bin/rulec' }), /Trust the workspace/);
  assert.throws(() => found({ trusted, env: { PATH: path.relative('.', at('pinned/rules/bin')) } }), /not found/);
  const { capabilities } = require('../package.json');
  assert.deepEqual(capabilities.untrustedWorkspaces.restrictedConfigurations, ['rulec.path']);
});

test('a program that cannot serve is explained', async () => {
  await tryServer({ command: 'rulec', args: ['lsp'], cwd: root });
  await assert.rejects(tryServer({ command: at('old/rulec'), args: ['lsp'], cwd: root }), /too old/);
  await assert.rejects(tryServer({ command: at('broken/go'), args: ['tool', 'rulec', 'lsp'], cwd: root }), /go\.sum/);
});
