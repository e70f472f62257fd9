package grammar

import "github.com/rulec-lang/rulec/dsl/internal/scan"

// Declarations, and the items of their blocks.
type (
	Declaration struct {
		Extent
		Modifiers []Modifier     `parser:"@@*"`
		Expect    *Expect        `parser:"( @@"`
		Func      *FuncHead      `parser:"| @@"`
		Const     *Const         `parser:"| @@"`
		Enum      *EnumHead      `parser:"| @@"`
		TypeDecl  *TypeDecl      `parser:"| @@"`
		Record    *RecordHead    `parser:"| @@"`
		Section   *Section       `parser:"| @@"`
		Law       *LawHead       `parser:"| @@"`
		Message   *Message       `parser:"| @@"`
		AmendEnum *AmendEnumHead `parser:"| (?= 'amend' 'enum' Name) @@"`
		Amend     *AmendHead     `parser:"| @@"`
		Drop      *Drop          `parser:"| @@"`
		Use       *Use           `parser:"| @@"`
		RuleSet   *RuleSet       `parser:"| @@ )" want:"declaration"`
	}

	RuleSet struct {
		Extent
		Name     *scan.Token  `parser:"'ruleset' @Name" want:"name"`
		Keyword  bool         `parser:"@'language'"     want:"language"`
		Language *LanguageTag `parser:"@@"              want:"languageTag"`
		Label    *scan.Token  `parser:"@String?"`
	}

	Section struct {
		Extent
		Name  *scan.Token `parser:"'section' @Name" want:"name"`
		Label *scan.Token `parser:"@String?"`
	}

	TypeDecl struct {
		Extent
		Name   *scan.Token `parser:"'type' @Name" want:"name"`
		Assign bool        `parser:"@'='"         want:"assign"`
		Type   *Type       `parser:"@@"`
		Label  *scan.Token `parser:"@String?"`
	}

	Const struct {
		Extent
		Name   *scan.Token `parser:"'const' @Name" want:"name"`
		Type   *Type       `parser:"(':' @@)?"`
		Assign bool        `parser:"@'='"          want:"assign"`
		Value  *Expression `parser:"@@"`
		Label  *scan.Token `parser:"@String?"`
	}

	Expect struct {
		Extent
		Cond    *Expression `parser:"'expect' @@"`
		Rolling *Rolling    `parser:"@@?"`
	}

	Rolling struct {
		Extent
		Open  bool    `parser:"'rolling' @'['" want:"faces"`
		Faces []*Face `parser:"(@@ ((?! ',' ']') ',' @@)* ','?)?"`
		Close bool    `parser:"@']'" want:"moreFaces"`
	}

	Face struct {
		Extent
		Sign  *scan.Token `parser:"@('+' | Minus)?"`
		Value *scan.Token `parser:"@Number" want:"face"`
	}

	Message struct {
		Extent
		Name   *scan.Token `parser:"'message' @Name" want:"name"`
		Params *Params     `parser:"@@"              want:"params"`
		Assign bool        `parser:"@'='"            want:"assign"`
		Text   *scan.Token `parser:"@String"         want:"text"`
	}

	Use struct {
		Extent
		Path *scan.Token `parser:"'use' @String" want:"path"`
	}

	Drop struct {
		Extent
		Law  bool        `parser:"'drop' @'law'" want:"law"`
		Name *scan.Token `parser:"@Name"         want:"name"`
	}

	AmendEnumHead struct {
		Extent
		Name *scan.Token `parser:"'amend' 'enum' @Name"`
		Open bool        `parser:"@'{'" want:"block"`
	}

	AmendHead struct {
		Extent
		Name *scan.Token `parser:"'amend' @Name" want:"name"`
		Open bool        `parser:"@'{'"          want:"block"`
	}

	LawHead struct {
		Extent
		Name   *scan.Token `parser:"'law' @Name" want:"name"`
		Params *Params     `parser:"@@"          want:"params"`
		Label  *scan.Token `parser:"@String?"`
		Open   bool        `parser:"@'{'"        want:"lawBlock"`
	}

	EnumHead struct {
		Extent
		Name        *scan.Token `parser:"'enum' @Name" want:"name"`
		Ordered     bool        `parser:"@'ordered'?"`
		Label       *scan.Token `parser:"@String?"`
		OrderedLast *scan.Token `parser:"@'ordered'?"`
		Open        bool        `parser:"@'{'"         want:"block"`
	}

	Member struct {
		Extent
		Name  *scan.Token `parser:"@Name" want:"name"`
		Label *scan.Token `parser:"@String?"`
	}

	RecordHead struct {
		Extent
		Name  *scan.Token `parser:"'record' @Name" want:"name"`
		Label *scan.Token `parser:"@String?"`
		Open  bool        `parser:"@'{'"           want:"block"`
	}

	Field struct {
		Extent
		Name  *scan.Token `parser:"@Name" want:"name"`
		Colon bool        `parser:"@':'"  want:"fieldType"`
		Type  *Type       `parser:"@@"`
		Label *scan.Token `parser:"@String?"`
	}

	FuncHead struct {
		Extent
		Policy *scan.Token `parser:"('rule' | 'table' ((?= Name Name) @Name)?)"`
		Name   *scan.Token `parser:"@Name"  want:"name"`
		Params *Params     `parser:"@@"     want:"params"`
		Arrow  bool        `parser:"@Arrow" want:"resultType"`
		Result *Type       `parser:"@@"`
		Label  *scan.Token `parser:"@String?"`
		Open   bool        `parser:"@'{'"   want:"block"`
	}

	Params struct {
		Extent
		Fields []*Field `parser:"'(' (@@ ((?! ',' ')') ',' @@)* ','?)?"`
		Close  bool     `parser:"@')'" want:"moreParams"`
	}

	Step struct {
		Extent
		Let     *Let     `parser:"  @@"`
		Require *Require `parser:"| @@" want:"step"`
	}

	Let struct {
		Extent
		Name   *scan.Token `parser:"'let' @Name" want:"name"`
		Assign bool        `parser:"@'='"        want:"assign"`
		Value  *Expression `parser:"@@"`
		Label  *scan.Token `parser:"@String?"`
	}

	Require struct {
		Extent
		Cond    *Expression `parser:"'require' @@"`
		Message *scan.Token `parser:"@String?"`
	}

	Return struct {
		Extent
		Value *Expression `parser:"'return' @@" want:"return"`
	}
)
