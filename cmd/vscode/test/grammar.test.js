// Holds the grammar, as VS Code's tokenizer reads it, against the scanner, as the server's semantic tokens show it.

const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { createProtocolConnection } = require('vscode-languageserver-protocol/node');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');
const { grammar } = require('../grammar');

const root = path.join(__dirname, '../../..');
const every = path.join(__dirname, 'every.rules');

/** @typedef {{ line: number, start: number, end: number, kind: string }} Token */

/** The kinds that both sides know, by the start of a scope. Names and punctuation have none. */
const kinds = Object.entries({
  'comment': 'comment',
  'string': 'string',
  'constant.numeric': 'number',
  'constant.language': 'keyword',
  'keyword.operator.word': 'keyword',
  'keyword.operator': 'operator',
  'invalid': 'operator',
  'keyword': 'keyword',
  'storage': 'keyword',
});

/** @type {textmate.IGrammar} */
let tokenizer;
/** @type {import('vscode-languageserver-protocol').ProtocolConnection} */
let server;
/** @type {string[]} */
let legend;

before(async () => {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => textmate.parseRawGrammar(JSON.stringify(grammar), 'rules.json'),
  });
  tokenizer = (await registry.loadGrammar(grammar.scopeName)) ?? assert.fail('the grammar does not load');

  const { stdin, stdout } = spawn('rulec', ['lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  server = createProtocolConnection(stdout, stdin);
  server.listen();
  const { capabilities } = await server.sendRequest('initialize', { capabilities: {} });
  legend = capabilities.semanticTokensProvider.legend.tokenTypes;
});

after(() => server.end());

/** @param {string} text */
function scoped(text) {
  let state = textmate.INITIAL;
  return text.split('\n').flatMap((words, line) => {
    const { tokens, ruleStack } = tokenizer.tokenizeLine(words, state);
    state = ruleStack;
    return tokens.map(({ startIndex: start, endIndex: end, scopes }) => {
      const kind = kinds.find(([prefix]) => scopes.some((scope) => scope.startsWith(prefix)))?.[1] ?? '';
      return { line, start, end, kind, scope: scopes.at(-1), text: words.slice(start, end) };
    });
  });
}

/** @param {string} text */
async function scanned(text) {
  const textDocument = { uri: 'untitled:sample', version: 1, text };
  await server.sendNotification('textDocument/didOpen', { textDocument });
  /** @type {{ data: number[] }} */
  const { data } = await server.sendRequest('textDocument/semanticTokens/full', { textDocument });
  await server.sendNotification('textDocument/didClose', { textDocument });
  /** @type {Token[]} */
  const tokens = [];
  for (let i = 0, line = 0, start = 0; i < data.length; i += 5) {
    line += data[i];
    start = data[i + 1] + (data[i] ? 0 : start);
    const kind = kinds.find(([, known]) => known === legend[data[i + 3]])?.[1] ?? '';
    tokens.push({ line, start, end: start + data[i + 2], kind });
  }
  return tokens;
}

/**
 * Returns each line above another that has the initial of each character's kind.
 * @param {string} text
 * @param {Token[]} tokens
 */
function underlined(text, tokens) {
  const lines = text.split('\n');
  const marks = lines.map((line) => Array(line.length).fill(' '));
  for (const { line, start, end, kind } of tokens) {
    marks[line].fill(kind[0] ?? ' ', start, end);
  }
  return lines.map((line, n) => `${line}\n${marks[n].map((mark, i) => (line[i].trim() ? mark : ' ')).join('')}`);
}

/** @param {string} text */
async function agree(text) {
  const [got, want] = [underlined(text, scoped(text)), underlined(text, await scanned(text))];
  const wrong = got.flatMap((line, n) => (line === want[n] ? [] : `${line}\n${want[n].split('\n')[1]} (scanner)`));
  assert.ok(wrong.length === 0, `\n${wrong.join('\n')}`);
}

for (const folder of ['rulesets', 'compiler/testdata/accepted', 'compiler/testdata/ordinary', 'cmd/vscode/test']) {
  test(`the grammar and the scanner agree on ${folder}`, async () => {
    const names = fs.readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' });
    const files = names.filter((name) => name.endsWith('.rules'));
    assert.ok(files.length > 0);
    for (const name of files) {
      await agree(fs.readFileSync(path.join(root, folder, name), 'utf8'));
    }
  });
}

test('they agree on decomposed accents, and on what is half typed', async () => {
  await agree(fs.readFileSync(every, 'utf8').normalize('NFD').replace('≠'.normalize('NFD'), '≠'));
  for (const open of ['const a = "open', 'const a = 5cm && 1', 'enum E { a,', 'record R { a: bool', 'rule f(a: bool']) {
    await agree(`${open}\nconst b = 1\nexpect b in 1..2\n`);
  }
});

test('the sample parses, and has every keyword and sign of docs/grammar.md', () => {
  const copy = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'rulec-')), 'every.rules');
  fs.copyFileSync(every, copy);
  execFileSync('rulec', ['fmt', copy]);
  fs.rmSync(path.dirname(copy), { recursive: true });

  const productions = fs.readFileSync(path.join(root, 'docs/grammar.md'), 'utf8').split('```')[1];
  const tokens = scoped(fs.readFileSync(every, 'utf8'));
  const keywords = tokens.filter(({ kind }) => kind === 'keyword').flatMap(({ text }) => text.split(/\s+/));
  for (const [, terminal] of productions.matchAll(/"([^"]+)"/g)) {
    const occurs = /\w/.test(terminal) ? keywords.includes(terminal) : tokens.some((t) => t.text.includes(terminal));
    assert.ok(occurs, `every.rules lacks ${terminal}`);
  }
});

test('names have the scope of what they stand for', () => {
  const text = 'enum Zone { head }\nrule hurt(zone: Zone, n: int) -> Blow { return max(n) }\nconst t = "{cap}\\n"';
  const scopes = Object.fromEntries(scoped(text).map((token) => [token.text, token.scope]));
  for (const [word, scope] of Object.entries({
    'head': 'variable.other.enummember',
    'hurt': 'entity.name.function',
    'zone': 'variable.parameter',
    'Zone': 'entity.name.type',
    'int': 'support.type',
    'Blow': 'entity.name.type',
    'max': 'entity.name.function',
    't': 'variable.other.constant',
    '{cap}': 'constant.other.placeholder',
    '\\n': 'constant.character.escape',
  })) {
    assert.equal(scopes[word], `${scope}.rules`, word);
  }
});
