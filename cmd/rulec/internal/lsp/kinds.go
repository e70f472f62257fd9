package lsp

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A look is how an editor shows a kind of object: its CompletionItemKind, SymbolKind and semantic token type.
type look struct {
	completion, symbol int
	token              string
}

func lookOf(kind model.ObjectKind) look {
	switch kind {
	case model.ObjectSection:
		return look{9, 3, "namespace"}
	case model.ObjectType:
		return look{7, 5, "type"}
	case model.ObjectEnum:
		return look{13, 10, "enum"}
	case model.ObjectRecord:
		return look{22, 23, "struct"}
	case model.ObjectConstant:
		return look{21, 14, "variable"}
	case model.ObjectRule, model.ObjectTable, model.ObjectLaw, model.ObjectMessage, model.ObjectBuiltin:
		return look{3, 12, "function"}
	case model.ObjectMember:
		return look{20, 22, "enumMember"}
	case model.ObjectField:
		return look{5, 8, "property"}
	case model.ObjectInput:
		return look{6, 13, "parameter"}
	case model.ObjectLet, model.ObjectItem, model.ObjectUnreadable:
		return look{6, 13, "variable"}
	default:
		panic(unhandled.Case(kind))
	}
}
