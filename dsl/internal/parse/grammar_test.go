package parse

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/participle/v2"
	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

var update = flag.Bool("update", false, "rewrite docs/grammar.md")

// The parser reads blocks item by item, and rows cell by cell. These productions
// put the pieces together, for the manual and as a second reader to compare with.
type (
	file struct {
		Decls []*declaration `parser:"@@*"`
	}
	declaration struct {
		Modifiers []grammar.Modifier `parser:"@@*"`
		RuleSet   *grammar.RuleSet   `parser:"( @@"`
		Section   *grammar.Section   `parser:"| @@"`
		TypeDecl  *grammar.TypeDecl  `parser:"| @@"`
		Const     *grammar.Const     `parser:"| @@"`
		Expect    *grammar.Expect    `parser:"| @@"`
		Enum      *enum              `parser:"| @@"`
		Record    *record            `parser:"| @@"`
		Func      *function          `parser:"| @@"`
		Law       *law               `parser:"| @@"`
		Message   *grammar.Message   `parser:"| @@"`
		Use       *grammar.Use       `parser:"| @@"`
		Amend     *amendment         `parser:"| @@"`
		Drop      *grammar.Drop      `parser:"| @@ )"`
	}
	law struct {
		Head   *grammar.LawHead `parser:"@@"`
		Steps  []*grammar.Step  `parser:"@@*"`
		Return *grammar.Return  `parser:"@@ '}'"`
	}
	amendment struct {
		Enum    *grammar.AmendEnumHead `parser:"  (?= 'amend' 'enum' Name) @@"`
		Members *members               `parser:"  @@"`
		Head    *grammar.AmendHead     `parser:"| @@"`
		Table   *table                 `parser:"  @@ '}'"`
	}
	enum struct {
		Head    *grammar.EnumHead `parser:"@@"`
		Members *members          `parser:"@@"`
	}
	members struct {
		Members    []*grammar.Member    `parser:"(@@"`
		Separators []*grammar.Separator `parser:"@@)* '}'"`
	}
	record struct {
		Head       *grammar.RecordHead  `parser:"@@"`
		Fields     []*grammar.Field     `parser:"(@@"`
		Separators []*grammar.Separator `parser:"@@)* '}'"`
	}
	function struct {
		Head   *grammar.FuncHead `parser:"@@"`
		Steps  []*grammar.Step   `parser:"@@*"`
		Return *grammar.Return   `parser:"( @@"`
		Table  *table            `parser:"| @@ ) '}'"`
	}
	table struct {
		Header *header `parser:"@@"`
		Rows   []*row  `parser:"@@*"`
	}
	header struct {
		Columns []*grammar.Column `parser:"NewLine ('|' @@)+"`
		Outputs []*grammar.Output `parser:"( '||' (@@ '|')+"`
		Across  *grammar.Column   `parser:"| '\\\\' @@"`
		Cells   []*grammar.Cell   `parser:"  '||' (@@ '|')+ )"`
	}
	row struct {
		Conditions []*condition `parser:"NewLine ('|' @@)+ '||'"`
		Results    []*result    `parser:"((?= @@) @@)+"`
		Note       bool         `parser:"@String?"`
	}
	condition struct {
		Cell *grammar.Cell     `parser:"  (?= @@ ('|' | '||')) @@"`
		When *grammar.WhenCell `parser:"| @@"`
	}
	result struct {
		Value *grammar.Expression `parser:"@@ '|'"`
	}
)

// lineAware adds a token before each bar that begins a line, since a row stands on one line.
type lineAware struct{ scan.Definition }

const newLine = scan.Kind(1000)

func (l lineAware) Symbols() map[string]scan.Kind {
	symbols := l.Definition.Symbols()
	symbols["NewLine"] = newLine
	return symbols
}

func whole[Production any]() *participle.Parser[Production] {
	return participle.MustBuild[Production](participle.Lexer(lineAware{}), participle.UseLookahead(0))
}

func readWhole[Production any](reader *participle.Parser[Production], text string) error {
	var tokens []scan.Token
	for _, t := range appendTokens(nil, scan.New(text)) {
		if t.Type == scan.Bar && (tokens == nil || tokens[len(tokens)-1].Pos.Line != t.Pos.Line) {
			tokens = append(tokens, scan.Token{Type: newLine, Pos: t.Pos})
		}
		tokens = append(tokens, t)
	}
	c := cursorOver(tokens)
	_, err := reader.ParseFromLexer(&c.lexer)
	return err
}

func TestTheManualsGrammarReadsWholeFiles(t *testing.T) {
	reader := whole[file]()
	paths, _ := filepath.Glob("../../testdata/sample/*.rules")
	bundled, _ := filepath.Glob("../../../rulesets/*/*.rules")
	if len(paths) == 0 || len(bundled) == 0 {
		t.Fatal("found no rule files")
	}
	for _, path := range append(paths, bundled...) {
		data, err := os.ReadFile(path)
		if err == nil {
			err = readWhole(reader, string(data))
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestEveryWantHasAWording(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		for typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Slice {
			typ = typ.Elem()
		}
		if typ.Kind() != reflect.Struct || seen[typ] {
			return
		}
		seen[typ] = true
		for _, field := range reflect.VisibleFields(typ) {
			if want, ok := field.Tag.Lookup("want"); ok && wordings[grammar.Want(want)].text == "" {
				t.Errorf("%s.%s wants %q, which has no wording", typ, field.Name, want)
			}
			check(field.Type)
		}
	}
	check(reflect.TypeFor[grammar.Start]())
}

// withoutLookaheads drops what only chooses between alternatives.
func withoutLookaheads(ebnf string) string {
	start := regexp.MustCompile(`\(\?[=!] `).FindStringIndex(ebnf)
	if start == nil {
		return ebnf
	}
	end := start[1]
	for depth, quoted := 1, false; depth > 0; end++ {
		switch c := ebnf[end]; {
		case c == '"':
			quoted = !quoted
		case c == '(' && !quoted:
			depth++
		case c == ')' && !quoted:
			depth--
		}
	}
	return withoutLookaheads(ebnf[:start[0]] + strings.TrimPrefix(ebnf[end:], " "))
}

func productions() string {
	plain := strings.NewReplacer(
		"<minus>", `"-"`, "<times>", `"*"`, "<arrow>", `"->"`, "<newline> ", "", "Lone | ", "", `"\\"`, `"\"`,
	)
	terminal := regexp.MustCompile(`<(\w+)>`)
	needless := regexp.MustCompile(`\((\w+|"-")\)|^\(([^()]*)\)$`)
	var out strings.Builder
	for _, line := range strings.Split(plain.Replace(withoutLookaheads(whole[file]().String())), "\n") {
		name, body, _ := strings.Cut(strings.TrimSuffix(line, " ."), " = ")
		body = needless.ReplaceAllString(terminal.ReplaceAllString(body, "$1"), "$1$2")
		fmt.Fprintf(&out, "%-14s = %s\n", name, body)
	}
	return "```ebnf\n" + out.String() + "```\n"
}

func precedence() string {
	out := "| Level | Operators |\n|---|---|\n"
	for level := grammar.OrLevel; int(level) < len(grammar.Levels); level++ {
		out += fmt.Sprintf("| %d |", level)
		for _, op := range grammar.Levels[level] {
			out += " `" + string(op) + "`"
		}
		out += " |\n"
	}
	return out
}

func TestTheManualsGrammarIsCurrent(t *testing.T) {
	const path = "../../../docs/grammar.md"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := string(data)
	for name, text := range map[string]string{"productions": productions(), "precedence": precedence()} {
		begin, end := "<!-- generated: "+name+" -->\n", "<!-- end -->"
		before, rest, _ := strings.Cut(page, begin)
		_, after, _ := strings.Cut(rest, end)
		page = before + begin + text + end + after
	}
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(data), page); diff != "" {
		t.Errorf("run go test ./dsl/internal/parse -update:\n%s", diff)
	}
}
