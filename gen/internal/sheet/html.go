package sheet

import (
	"bytes"
	_ "embed"
	"html/template"
	"sync"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string

	page = sync.OnceValue(parsePage)
)

func parsePage() *template.Template {
	style := func() template.CSS { return template.CSS(pageStyle) }
	return template.Must(template.New("page").Funcs(template.FuncMap{"style": style}).Parse(pageSource))
}

// HTML returns the sheet as one page that runs no script and fetches nothing.
func (d *Document) HTML() ([]byte, error) {
	var out bytes.Buffer
	if err := page().Execute(&out, d); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
