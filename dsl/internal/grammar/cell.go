package grammar

import "github.com/rulec-lang/rulec/dsl/internal/scan"

// What stands between the bars of a header or a row. A result is an Expression.
type (
	Column struct {
		Extent
		Value *Expression `parser:"@@"`
		Label *scan.Token `parser:"@String?"`
	}

	Output struct {
		Extent
		Name  *scan.Token `parser:"@Name" want:"output"`
		Label *scan.Token `parser:"@String?"`
	}

	WhenCell struct {
		Extent
		Any  bool        `parser:"  (?= Minus ('|' | '||')) @Minus"`
		Cond *Expression `parser:"| @@" want:"value"`
	}

	Cell struct {
		Extent
		Any     bool      `parser:"  (?= Minus ('|' | '||')) @Minus"`
		Not     bool      `parser:"| @'not'?"`
		Has     []*AllOf  `parser:"  ( (?= 'has' Name) 'has' @@ (',' @@)*"`
		Choices []*Choice `parser:"  | @@ (',' @@)* )" want:"value"`
	}

	AllOf struct {
		Extent
		Members []*Arithmetic `parser:"@@ ('and' @@)*"`
	}

	Choice struct {
		Extent
		Bounds *Bounds     `parser:"  @@"`
		Value  *Arithmetic `parser:"| @@" want:"value"`
		High   *Arithmetic `parser:"  ('..' @@)?"`
	}

	Bounds struct {
		Extent
		List []*Bound `parser:"@@ ('and' @@)*" want:"comparison"`
	}

	Bound struct {
		Extent
		Comparison Comparison  `parser:"@@"`
		Value      *Arithmetic `parser:"@@"`
	}
)
