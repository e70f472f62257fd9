package main

import (
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
)

func TestAdviceNeverFails(t *testing.T) {
	for _, code := range []diag.Code{diag.Gap, diag.UnreachableRow} {
		d, flags := diag.Diagnostic{Code: code}, checkFlags{strict: true, advice: true}
		if !flags.failsOn(d) {
			t.Errorf("%s passes --strict", code)
		}
		d.OnlyAdvice = true
		if flags.failsOn(d) {
			t.Errorf("%s fails as advice", code)
		}
	}
}
