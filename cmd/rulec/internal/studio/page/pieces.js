// A text as words and choices in turn. The server takes texts apart; this puts the braces back.

/** @import { Branch, Case, Operand, Piece } from './api.js' */

/** @param {Piece[]} pieces @returns {string} */
export function joined(pieces) {
  /** @param {Branch} branch */
  const join = (branch) => `${branch.form} {${joined(branch.pieces)}}`;
  return pieces.map(({ text, name, kind, branches }) =>
    (branches ? `{${name}, ${kind}, ${branches.map(join).join(' ')}}` : text)).join('');
}

/** @param {Piece[]} pieces @returns {boolean} */
export const isBlank = (pieces) =>
  pieces.every(({ text, branches }) => !text && (branches ?? []).every((branch) => isBlank(branch.pieces)));

/** @param {Piece} choice @param {Operand[]} operands @returns {Case[]} */
export const casesOf = ({ name, kind }, operands) =>
  operands.find((operand) => operand.name === name)?.[kind ?? 'select'] ?? [];

/**
 * Returns the choices of a source with no words in them, and with the plural forms of the translation's language.
 * @param {Piece[]} source
 * @param {Operand[]} operands
 * @returns {Piece[]}
 */
export function skeleton(source, operands) {
  return source.map((piece) => {
    const { branches, kind } = piece;
    if (!branches) return { text: '' };
    const exact = branches.filter(({ form }) => form.startsWith('='));
    const forms = (kind === 'plural' ? [...exact, ...casesOf(piece, operands)] : branches).map(({ form }) => form);
    /** @param {string} form */
    const model = (form) => branches.find((branch) => branch.form === form) ?? branches[branches.length - 1];
    return { ...piece, branches: forms.map((form) => ({ form, pieces: skeleton(model(form).pieces, operands) })) };
  });
}

/**
 * Gives each plural the forms that it lacks, with the words that stand in for them.
 * @param {Piece[]} pieces
 * @param {Operand[]} operands
 */
export function completePlurals(pieces, operands) {
  for (const piece of pieces) {
    const branches = piece.branches ?? [];
    for (const { form } of piece.kind === 'plural' ? casesOf(piece, operands) : []) {
      const other = branches.findIndex((branch) => branch.form === 'other');
      const isLacking = !branches.some((branch) => branch.form === form);
      if (isLacking) branches.splice(other, 0, { form, pieces: structuredClone(branches[other].pieces) });
    }
    for (const branch of branches) completePlurals(branch.pieces, operands);
  }
}
