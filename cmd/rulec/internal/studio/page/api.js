// The server's calls. The types mirror its JSON.

/**
 * @typedef {'translated' | 'needsWork' | 'missing' | 'faulty'} EntryState
 * @typedef {{text: string, comment: string, needsWork: boolean}} Draft
 * @typedef {{advice: boolean, message: string, hint: string, corrected?: string, waiver?: string}} EntryDiagnostic
 * @typedef {{key: string, source: string, previous?: string, saved: Draft, state: EntryState, part?: string,
 *   diagnostics?: EntryDiagnostic[], unnamed?: boolean, fixed?: boolean, askedBy?: string}} Entry
 * @typedef {{diagnostics: EntryDiagnostic[], words: string, examples: string[]}} Verdict
 * @typedef {{text: string, kind?: 'plural' | 'select', name?: string, branches?: Branch[]}} Piece
 * @typedef {{form: string, pieces: Piece[]}} Branch
 * @typedef {{form: string, example: string}} Case
 * @typedef {{name: string, example: string, plural?: Case[], select?: Case[], label?: boolean}} Operand
 * @typedef {{source: Piece[], pieces: Piece[] | null, operands: Operand[], place: string}} Outline
 *
 * @typedef {{code: string, severity: string, message: string, hint: string, file: string, line: number,
 *   definition: string, beside: number, others: number[], fixes: string[]}} Diagnostic
 * @typedef {{rulesVersion: string, diagnostics: Diagnostic[], sound: boolean}} DiagnosticList
 * @typedef {{id: string, text: string, words: boolean, formula?: string}} Slot
 * @typedef {{line: number, cells: Slot[], note: Slot}} Row
 * @typedef {{title: Slot | null, header: Slot[][], conditions: number, rows: Row[]}} Grid
 * @typedef {{value: string, label: string}} Choice
 * @typedef {{id: string, title: string, section: string, isTable: boolean}} Heading
 * @typedef {Heading & {version: string, rulesVersion: string, line: number, text: string, grid: Grid | null,
 *   choices: (Choice[] | null)[] | null}} Definition
 *
 * @typedef {{name: string, label: string, kind: 'number' | 'truth' | 'enum' | 'set' | 'record' | 'dice',
 *   optional: boolean, chance: boolean, initial: string, range?: string, choices?: Choice[], record?: string,
 *   fields?: Field[]}} Field
 * @typedef {{name: string, title: string, section: string, random: boolean, fields: Field[], parts: Choice[]}} Form
 * @typedef {{kind: string, name: string, message: string, language: string, example: string, old: string,
 *   new: string}} Change
 * @typedef {{language: string, version: string}} Catalog
 * @typedef {{id: number, version: string, titles: Record<string, string>, languages: string[], catalogs: Catalog[],
 *   incomplete: boolean, unreadable: Diagnostic[], undo: string | null, redo: string | null}} State
 *
 * @typedef {{state: State, entries: Entry[], outline: Outline, check: Verdict, definitions: Heading[],
 *   definition: Definition, diagnostics: DiagnosticList, forms: Form[], odds: {svg: string, table: string},
 *   evaluate: {result: Choice[], reasons: string, faces: number[] | null},
 *   changes: {sinceCommit: boolean, changes: Change[]}} &
 *   Record<'save' | 'languages' | 'edit' | 'fix' | 'undo' | 'redo', unknown>} Answers
 * @typedef {'conflict' | 'outside' | 'gone' | 'shape' | 'hasErrors' | 'offline' | ''} Refusal
 */

export class Failure extends Error {
  /** @param {Refusal} refusal @param {string} message */
  constructor(refusal, message) {
    super(message);
    this.refusal = refusal;
  }
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, request = {}) {
  const response = await fetch(`api/${name}`, { method: 'POST', body: JSON.stringify(request) }).catch(() => null);
  if (!response || response.status === 403) throw new Failure('offline', ''); // 403: a new start has a new key
  const answer = await response.json();
  if (!response.ok) throw new Failure(answer.refusal, answer.message);
  return answer;
}

/**
 * Wraps a job so that one run is under way at a time, and one more follows however often it is asked for meanwhile.
 * @param {() => Promise<void>} job
 */
export function coalesced(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}
