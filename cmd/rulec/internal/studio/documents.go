package studio

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"net/http"
	"net/url"

	"github.com/rulec-lang/rulec/gen"
)

// previewStyle is added to the sheet's own.
const previewStyle = `
:root { font-size: 14px; }
body { padding: .7rem; }
h1 { font-size: 1.6rem; }
.link { color: var(--accent); }
.current { background: #ffe08a; color: #211d1a; box-shadow: 0 0 0 2px #ffe08a; border-radius: 2px; }
[data-key] { cursor: pointer; }
`

// document serves HTML that the sheet has made and escaped. Its one style sheet is all that it may use.
func (s *Studio) document(compose func(*snapshot, url.Values) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		page, err := recovering(func() ([]byte, error) {
			now, err := s.read()
			if err != nil {
				return nil, err
			}
			return compose(now, r.URL.Query())
		})
		_, rest, _ := bytes.Cut(page, []byte("<style>"))
		style, _, _ := bytes.Cut(rest, []byte("</style>"))
		hash := sha256.Sum256(style)
		const policy = "default-src 'none'; style-src 'sha256-%s'; base-uri 'none'; frame-ancestors 'self'"
		w.Header().Set("Content-Security-Policy", fmt.Sprintf(policy, base64.StdEncoding.EncodeToString(hash[:])))
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(page)
	}
}

// previewPage holds the part of the sheet that shows a text, or nothing.
func previewPage(now *snapshot, query url.Values) ([]byte, error) {
	language, key := query.Get("language"), query.Get("key")
	sheet, part := now.sheet(language), ""
	if at, shown := sheet.Home[key]; shown {
		part = sheet.Parts[at].HTML
	}
	const page = `<!DOCTYPE html><html lang="%s"><meta charset="utf-8"><style>%s</style><body dir="auto">%s`
	return fmt.Appendf(nil, page, html.EscapeString(language), sheet.Style+previewStyle, part), nil
}

func sheetPage(now *snapshot, query url.Values) ([]byte, error) {
	rs, language, err := now.sound(query.Get("language"))
	if err != nil {
		return nil, err
	}
	return gen.Sheet(rs, gen.SheetOptions{Language: language})
}
