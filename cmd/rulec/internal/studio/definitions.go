package studio

import (
	"path/filepath"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A definition is a rule, a table or an amendment as it is written. It comes from the
// syntax alone, so that it is there whatever errors the rule set has.
type definition struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Section string `json:"section"`
	IsTable bool   `json:"isTable"`

	name  string
	file  *ast.File
	span  diag.Span
	label *ast.String
	table *ast.Table
}

func definitionsOf(files []*ast.File) []definition {
	definitions, section := []definition{}, ""
	for _, file := range files {
		for _, decl := range file.Decls {
			d := definition{Section: section, file: file, span: decl.Where()}
			if s, ok := decl.(*ast.Section); ok {
				section = titleOf(s.Name.Name, s.Label)
			}
			if f, ok := decl.(*ast.Func); ok {
				d.name, d.label, d.table = f.Name.Name, f.Label, f.Table
			}
			if amendment, ok := decl.(*ast.AmendTable); ok {
				d.name, d.table = amendment.Name.Name, amendment.Table
			}
			if d.name != "" {
				d.ID = filepath.Base(file.Source.Name) + ":" + d.name
				d.Title, d.IsTable = titleOf(d.name, d.label), d.table != nil
				definitions = append(definitions, d)
			}
		}
	}
	return definitions
}

func titleOf(name string, label *ast.String) string {
	if label == nil {
		return strings.ReplaceAll(name, "_", " ")
	}
	return label.Value
}

func (d definition) version() string {
	return versionOf(compiler.File{Data: []byte(d.span.Text())})
}

func (now *snapshot) definition(id string) (definition, error) {
	for _, d := range definitionsOf(now.translations().Files) {
		if d.ID == id {
			return d, nil
		}
	}
	return definition{}, errGone
}

func listDefinitions(now *snapshot, _ nothing) ([]definition, error) {
	return definitionsOf(now.translations().Files), nil
}

type shownDefinition struct {
	definition
	Version      string     `json:"version"`
	RulesVersion string     `json:"rulesVersion"`
	Line         int        `json:"line"`
	Text         string     `json:"text"` // of a table, only what stands above its header
	Grid         *grid      `json:"grid"`
	Choices      [][]choice `json:"choices"` // for each column that holds an enum
}

type choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

func showDefinition(now *snapshot, r struct{ ID string }) (shownDefinition, error) {
	d, err := now.definition(r.ID)
	if err != nil {
		return shownDefinition{}, err
	}
	shown := shownDefinition{definition: d, Version: d.version(), RulesVersion: now.rulesVersion, Text: d.span.Text()}
	shown.Line, _ = d.span.Position()
	if d.IsTable {
		shown.Text = strings.TrimSpace(d.file.Source.Text[d.span.Start:d.table.Span.Start])
		shown.Grid, shown.Choices = gridOf(d), columnChoices(now.translations().RuleSet, d.name)
	}
	return shown, nil
}

func columnChoices(rs *model.RuleSet, name string) (columns [][]choice) {
	add := func(e model.Expr) {
		var choices []choice
		if e != nil {
			choices = choicesOf(e.Type(), rs.Languages[0])
		}
		columns = append(columns, choices)
	}
	for _, f := range rs.Funcs() {
		if f.Name != name || f.Table == nil || f.Table.Layers != nil || len(f.Table.Rows) == 0 {
			continue
		}
		for _, column := range f.Table.Columns[:len(f.Table.Columns)-min(1, f.Table.GridWidth)] {
			add(column.Value)
		}
		for range max(1, f.Table.GridWidth) {
			for _, output := range f.Table.Rows[0].Outputs {
				add(output)
			}
		}
	}
	return columns
}

// choicesOf returns the members of an enum, and nil for any other type.
func choicesOf(t model.Type, language string) (choices []choice) {
	if optional, ok := t.(*model.Optional); ok {
		t = optional.Elem
	}
	if enum, ok := t.(*model.Enum); ok {
		for _, member := range enum.Members {
			choices = append(choices, choice{member.Name, member.Label.In(language)})
		}
	}
	return choices
}
