package plot

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestEscapedAgreesWithEncodingXML(t *testing.T) {
	const words = "<a href=\"x\">Tom & Jerry's</a>\t\r\n\x00\x1b\x7f\xff\ufffd\ufffe\uffff ]]> čß🎲"
	var want strings.Builder
	if err := xml.EscapeText(&want, []byte(words)); err != nil {
		t.Fatal(err)
	}
	if got := escaped(words); got != want.String() {
		t.Errorf("got %q, want %q", got, want.String())
	}
}
