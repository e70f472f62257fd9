package golang

import (
	"bytes"
	"fmt"
	"go/format"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/gen/internal/support"
	"github.com/rulec-lang/rulec/internal/parallel"
)

// A draft is a file that is yet to be rendered and formatted, which takes most of the time.
type draft struct {
	name   string
	render func() ([]byte, error) // nil where the file would be empty
}

func finish(drafts []draft) ([]File, error) {
	drafts = slices.DeleteFunc(drafts, func(d draft) bool { return d.render == nil })
	files := make([]File, len(drafts))
	return files, parallel.Each(len(drafts), func(i int) error {
		source, err := drafts[i].render()
		if err == nil {
			source, err = format.Source(source)
		}
		if err != nil {
			return fmt.Errorf("%s would not be valid Go, which is a fault in rulec: %w", drafts[i].name, err)
		}
		files[i] = File{drafts[i].name, source}
		return nil
	})
}

func (g *generator) packageDoc() []string {
	if g.Package == "main" {
		return nil
	}
	return []string{
		fmt.Sprintf("Package %s resolves the rule set %s.", g.Package, titled(&g.rules.Head)),
		"",
		"Its functions are safe for concurrent use. They fail only with an [*InputError].",
	}
}

func (g *generator) file(name string, decls []jen.Code, packageDoc ...string) draft {
	if len(decls) == 0 {
		return draft{}
	}
	return draft{name, func() ([]byte, error) {
		file := jen.NewFile(g.Package)
		file.NoFormat = true
		file.ImportName("math/rand/v2", "rand")
		file.HeaderComment("// " + g.Marker)
		for _, line := range packageDoc {
			file.PackageComment("// " + clean(line))
		}
		for _, decl := range decls {
			file.Add(decl).Line()
		}
		var source bytes.Buffer
		err := file.Render(&source)
		return breakLongLines(source.Bytes()), err
	}}
}

func (g *generator) supportFile(name string, wanted, elsewhere []string) draft {
	return draft{name, func() ([]byte, error) {
		body, imports := support.Source(wanted, elsewhere)
		var standard, others []string
		for _, path := range imports {
			if strings.Contains(path, ".") {
				others = append(others, "\n"+strconv.Quote(path))
			} else {
				standard = append(standard, strconv.Quote(path))
			}
		}
		return fmt.Appendf(nil, "// %s\n\npackage %s\n\nimport (\n%s\n)\n\n%s",
			g.Marker, g.Package, strings.Join(append(standard, others...), "\n"), body), nil
	}}
}
