// The TextMate grammar of rule files. Run, it writes rules.tmLanguage.json.
//
// Few words are reserved, so a keyword is known by its neighbours on its line. The last
// pattern takes any name whole, which makes every other one begin where a token does.

const { writeFileSync } = require('node:fs');
const { join } = require('node:path');

const re = String.raw;

const name = re`[\p{L}_][\p{L}\p{Mn}\p{Mc}0-9_]*`;
const reserved = re`(?:and|or|not|in|if|then|else|let|return|true|false|none)\b`;
const freeName = re`(?!${reserved})${name}`;
const number = re`[0-9]+(?:\.[0-9]+)*`;
const die = '[dDkKwW](?:[0-9]+|[fF])(?:[kK][hHlL][0-9]+)?';
const bang = '!(?!=)';
const minus = '[-−‐-–]';
const arrow = `${minus}>`;

const lineStart = re`(?:^|(?<=\}))\s*`;
const modifiers = re`(?:(?:replace|private|random)\s+)*`;
// An open bracket ends here too, so that a half-typed declaration does not colour the rest of the file.
const nextDeclaration = re`(?=^${modifiers}(?:table|rule|enum|record|const|type|expect|section|law)\s+${name})`;

/** @param {...string} names of the repository's entries */
const include = (...names) => names.map((entry) => ({ include: `#${entry}` }));

/** @param {string} scope @param {string} match */
const token = (scope, match) => ({ name: `${scope}.rules`, match });

/** @param {...string} scopes of the groups in order; one that begins with # is an entry of the repository */
function groups(...scopes) {
  const capture = (/** @type {string} */ scope) =>
    scope.startsWith('#') ? { patterns: [{ include: scope }] } : { name: `${scope}.rules` };
  return Object.fromEntries(scopes.map((scope, i) => [i + 1, capture(scope)]));
}

/** @param {string} match @param {...string} scopes */
const tokens = (match, ...scopes) => ({ match, captures: groups(...scopes) });

/** @param {string} keywords @param {string} scope of the declared name */
const head = (keywords, scope) => ({
  begin: re`${lineStart}(${modifiers})(${keywords})\s+(${freeName})`,
  beginCaptures: groups('storage.modifier', 'storage.type', scope),
});

/** @param {string} keywords @param {string} scope of the declared name */
function plainHead(keywords, scope) {
  const { begin, beginCaptures } = head(keywords, scope);
  return { match: begin, captures: beginCaptures };
}

/** @param {string} sign after which a type stands */
const typeAfter = (sign) =>
  tokens(
    re`(${sign})\s*(list\s+of\b)?\s*(?:(set\s+of\b|deck(?=\s*\()|dice(?=\s+in\b))\s*)?` +
      re`(?:(?:(bool|int|number|text|dice)\b|(?!${die}\b)(${freeName}))(?!\s*(?:\.\.|\+|${minus})))?`,
    '#signs',
    'storage.type',
    'storage.type',
    'support.type',
    'entity.name.type',
  );

/** @param {string} begin @param {string} end */
const quoted = (begin, end) => ({
  name: 'string.quoted.double.rules',
  begin,
  end: `${end}|$`,
  patterns: [
    token('constant.character.escape', re`\\.`),
    token('constant.other.placeholder', re`\{\s*${name}(?:\s*\}|(?=\s*,))`),
  ],
});

const repository = {
  comments: token('comment.line.number-sign', '#.*'),
  strings: { patterns: [quoted('"', '"'), quoted('„', '[“”]|(?=„)'), quoted('“', '”|(?=“)')] },

  declarations: {
    patterns: [
      tokens(
        re`${lineStart}(ruleset)\s+(${freeName})(?:\s+(language)\b)?`,
        'storage.type',
        'entity.name.namespace',
        'keyword.other',
      ),
      tokens(re`${lineStart}(use)(?=\s*["„“])`, 'keyword.control.import'),
      tokens(re`${lineStart}(expect)\b(?!\s*[:,.=<>*/?)\]}])`, 'keyword.control'),
      plainHead('section', 'entity.name.section'),
      { ...head('type', 'entity.name.type'), end: re`(?!\G)|(?!\s*=)`, patterns: [typeAfter(re`\s*=`)] },
      { ...head('const', 'variable.other.constant'), end: re`(?!\G)|(?!\s*:)`, patterns: [typeAfter(re`\s*:`)] },
      {
        ...head(re`(?:amend\s+)?enum`, 'entity.name.type.enum'),
        end: re`\}|${nextDeclaration}`,
        patterns: [token('storage.modifier', re`ordered\b`), ...include('members', 'comments', 'strings')],
      },
      { ...head('record', 'entity.name.type.struct'), end: re`\}|${nextDeclaration}`, patterns: include('fields') },
      {
        ...head(re`rule|law|message|table(?:\s+(?:first|min|max|sum|all)(?=\s+${name}))?`, 'entity.name.function'),
        end: re`\)|${nextDeclaration}`,
        patterns: include('fields'),
      },
      plainHead(re`amend|drop\s+law`, 'entity.name.function'),
    ],
  },
  members: {
    begin: re`\{`,
    end: re`(?=\})|${nextDeclaration}`,
    patterns: [...include('comments', 'strings'), token('variable.other.enummember', name)],
  },
  fields: {
    patterns: [
      typeAfter(':'),
      { begin: re`(?<=deck)\s*\(`, end: re`\)|${nextDeclaration}`, patterns: include('expressions') },
      token('variable.parameter', re`${name}(?=\s*:)`),
      ...include('expressions'),
    ],
  },

  bodies: {
    patterns: [
      typeAfter(arrow),
      tokens(re`(?:^|(?<=\{))\s*(require)\b(?!\s*[:,.=<>*/?)\]}])`, 'keyword.control'),
      tokens(re`(?<=\|)\s*(when)(?=\s*[|"„“\\])`, 'keyword.control'),
      tokens(re`(?<=[|\\])\s*((?:not\s+)?has)(?=\s+${freeName}|\s+\()`, 'keyword.operator.word'),
    ],
  },

  expressions: {
    patterns: [
      ...include('comments', 'strings'),
      tokens(re`(\.\.\s*(?:\+|${minus})?\s*(?:${number}|${name}))\s+(step)\b`, '#expressions', 'keyword.other'),
      token('keyword.control', re`(?:if|then|else|let|return)\b|for(?=\s+${freeName}\s+in\b)|rolling(?=\s*\[)`),
      token('keyword.operator.word', re`(?:and|or|not|in)\b|with(?=\s*\{)`),
      token('constant.language', re`(?:true|false|none)\b`),
      token('constant.numeric.dice', re`[0-9]+${die}(?:${bang}|\b)|${die}${bang}`),
      token('constant.numeric', re`(?>${number})\b`),
      token('invalid.illegal', re`${number}${name}`),
      ...include('signs'),
      token('entity.name.function', re`${name}(?=\()`),
      token('entity.name.type', re`${name}(?=\{)`),
      token('variable.other', name),
    ],
  },
  signs: {
    patterns: [
      token('invalid.illegal', re`&&|<>|=<|=>|//|/\*|\*\*`),
      token('keyword.operator.table', re`\|\|?|\\`),
      token('keyword.operator', re`${arrow}|${minus}|\.\.|[=!<>]=|\?\??|[+*/<>=≤≥≠×]`),
      token('punctuation.separator', '[,:.]'),
    ],
  },
};

const grammar = {
  name: 'Rules',
  scopeName: 'source.rules',
  patterns: include('declarations', 'bodies', 'expressions'),
  repository,
};

if (require.main === module) {
  writeFileSync(join(__dirname, 'rules.tmLanguage.json'), JSON.stringify(grammar, null, 2) + '\n');
}

module.exports = { grammar };
