package eval

import (
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func TestWhatNothingHandlesHasNoValue(t *testing.T) {
	whole := model.Node{Of: &model.Number{Max: 100, Step: 1, Den: 1}}
	operands := []model.Expr{
		&model.Literal{Node: whole, Value: model.NewRat(17, 1)},
		&model.Literal{Node: whole, Value: model.NewRat(5, 1)},
	}
	type novel struct{ model.Node }
	for _, e := range []model.Expr{&model.Operation{Node: whole, Op: "gcd", Args: operands}, &novel{whole}} {
		func() {
			defer func() {
				if _, ok := recover().(*unhandled.Error); !ok {
					t.Errorf("%T was not refused", e)
				}
			}()
			New().Expr(e)
		}()
	}
}
