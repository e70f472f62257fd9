package message

import (
	"regexp"
	"strings"

	"github.com/rulec-lang/rulec/internal/workbench"
)

// Pieces returns the message as words and choices in turn, beginning and ending with words.
// The words are written so that, joined with the braces of the choices, they parse as the message.
func (m Message) Pieces() []workbench.Piece { return m.pieces("") }

// pieces takes the name that `#` stands for, if any.
func (m Message) pieces(counted string) []workbench.Piece {
	pieces := make([]workbench.Piece, 1)
	for _, p := range m {
		words := &pieces[len(pieces)-1].Text
		switch {
		case p.Branches != nil:
			pieces = append(pieces, p.choice(counted), workbench.Piece{})
		case p.Form != "":
			*words += "{" + p.Name + ", form, " + p.Form + "}"
		case p.Name == "":
			*words += escaped(p.Words, counted != "")
		case p.Name == counted:
			*words += "#"
		default:
			*words += "{" + p.Name + "}"
		}
	}
	return pieces
}

func (p Part) choice(counted string) workbench.Piece {
	piece := workbench.Piece{Kind: "select", Name: p.Name}
	if p.Kind == Plural {
		piece.Kind, counted = "plural", p.Name
	}
	for _, b := range p.Branches {
		piece.Branches = append(piece.Branches, workbench.Branch{Form: b.Form, Pieces: b.Words.pieces(counted)})
	}
	return piece
}

// These match what must be quoted, and each apostrophe that could be taken for the start of a quotation.
var (
	special         = regexp.MustCompile(`'*[{}][{}']*|''+|'$`)
	specialInPlural = regexp.MustCompile(`'*[{}#][{}#']*|''+|'$`)
)

func escaped(words string, inPlural bool) string {
	pattern := special
	if inPlural {
		pattern = specialInPlural
	}
	return pattern.ReplaceAllStringFunc(words, func(run string) string {
		run = strings.ReplaceAll(run, "'", "''")
		quoted := strings.TrimLeft(run, "'")
		if quoted == "" {
			return run
		}
		return strings.TrimSuffix(run, quoted) + "'" + quoted + "'"
	})
}
