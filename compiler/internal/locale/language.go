package locale

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/parallel"
)

// TagOf returns the language of a PO file, which is its name.
func TagOf(path string) (string, bool) { return cldr.Tag(stem(path)) }

func stem(path string) string {
	name := baseName(path)
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return name[:dot]
	}
	return name
}

func baseName(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }

func baseOf(tag string) string {
	base, _, _ := strings.Cut(tag, "-")
	return strings.ToLower(base)
}

func sameLanguage(a, b string) bool {
	return a == b || language.Make(a).String() == language.Make(b).String()
}

// A catalog is a PO file that has been read.
type catalog struct {
	*po.File
	language string
	input    File
	set      *model.BaseSet // nil for the rule set itself
}

// top returns the place for what concerns the file as a whole.
func (c *catalog) top() diag.Span {
	if c.Header != nil {
		return c.Header.IDSpan
	}
	return diag.Span{Source: c.Source}
}

// readCatalogs reads the files whose language is clear and whose syntax is sound.
func readCatalogs(files []File, source string) (catalogs []*catalog, found []diag.Diagnostic) {
	names := map[string]string{}
	read, unreadable := make([]*po.File, len(files)), make([][]diag.Diagnostic, len(files))
	parallel.Each(len(files), func(i int) error {
		read[i], unreadable[i] = po.Read(files[i].Name, files[i].Data)
		return nil
	})
	for i, f := range files {
		refuse := func(message, hint string) {
			file := diag.Span{Source: &diag.Source{Name: f.Name}}
			found = append(found, diag.Diagnostic{Code: diag.POSyntax, Span: file, Message: message, Hint: hint})
		}
		tag, ok := TagOf(f.Name)
		if !ok {
			refuse("the name of this file must be a language code, and "+quoted(stem(f.Name))+" is not one",
				"name it like de.po, cs.po or pt_BR.po; if it is a spare copy, move it out of this folder")
			continue
		}
		if other, taken := names[tag]; taken {
			refuse(fmt.Sprintf("this file and %s are both for %s", quoted(baseName(other)), cause.LanguageName(tag)),
				"keep one of them")
			continue
		}
		names[tag] = f.Name
		if sameLanguage(tag, source) {
			tag = source
		}
		if read[i] == nil {
			found = append(found, unreadable[i]...)
			continue
		}
		c := &catalog{File: read[i], language: tag, input: f}
		if wrong := c.checkHeader(); wrong != nil {
			found = append(found, *wrong)
			continue
		}
		catalogs = append(catalogs, c)
	}
	return catalogs, found
}

// checkHeader catches a file that was copied or saved under another language's name.
func (c *catalog) checkHeader() *diag.Diagnostic {
	code, _ := c.Field("Language")
	declared, ok := cldr.Tag(code)
	if !ok || baseOf(declared) == baseOf(language.Make(c.language).String()) {
		return nil
	}
	span := c.top()
	if at := strings.Index(c.Source.Text, `"Language:`); at >= 0 {
		span.Start, span.End = at+1, at+len(`"Language:`)
	}
	return &diag.Diagnostic{
		Code: diag.POSyntax, Span: span,
		Message: fmt.Sprintf("the name of this file says %s, but its header says %s",
			cause.LanguageName(c.language), cause.LanguageName(declared)),
		Hint: fmt.Sprintf("rename the file, or set its language to %s (in Poedit: Translation, Properties)",
			c.language),
	}
}
