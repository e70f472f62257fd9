package gen_test

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w+)(?: file=(\\S+))?\n(.*?)^```$")
	printedLine = regexp.MustCompile(`(?m)(?:fmt\.Println\(.*\) +|^)// (.*)$`)
)

// TestGoInTheManual runs the Go blocks of a page as one function, against the
// package of its first rule file; of a whole program, the body of main. A comment
// after or below fmt.Println says what it prints.
func TestGoInTheManual(t *testing.T) {
	module := newScratchModule(t)
	for _, page := range []string{"../README.md", "../docs/go.md", "../docs/tutorial.md"} {
		var source, statements, output, imports string
		var locales []compiler.File
		for _, block := range fencedBlock.FindAllStringSubmatch(readFile(t, page), -1) {
			switch language, file, text := block[1], block[2], block[3]; {
			case language == "rules" && source == "":
				source = text
			case language == "po":
				locales = append(locales, compiler.File{Name: path.Base(file), Data: []byte(text)})
			case language == "go" && file != "":
				if folder := path.Dir(file); path.Base(file) == folder+".go" {
					imports += fmt.Sprintf("%q\n", "example.com/game/"+folder)
				}
				module.write(".", gen.File{Name: file, Data: []byte(text)})
				_, body, _ := strings.Cut(text, "func main() {\n")
				statements += strings.TrimSuffix(body, "}\n")
			case language == "go":
				statements += text
			}
		}
		for _, line := range printedLine.FindAllStringSubmatch(statements, -1) {
			output += "// " + line[1] + "\n"
		}
		if output == "" {
			t.Errorf("%s prints nothing", page)
		}

		rules := checked(t, source, locales...)
		imports += fmt.Sprintf("%q\n", "example.com/game/"+rules.GoName)
		for _, standard := range []string{"encoding/json", "errors", "fmt", "math/rand/v2"} {
			if strings.Contains(statements, path.Base(strings.TrimSuffix(standard, "/v2"))+".") {
				imports += fmt.Sprintf("%q\n", standard)
			}
		}
		example := fmt.Sprintf("package %s_test\nimport (\n%s)\nfunc Example() {\n%s\n// Output:\n%s}\n", rules.GoName, imports, statements, output)
		files, err := gen.Go(rules, everyOption)
		if err != nil {
			t.Fatal(err)
		}
		module.write(rules.GoName, append(files, gen.File{Name: "page_test.go", Data: []byte(example)})...)
	}
	module.run(nil, "go", "test", "./...")
}
