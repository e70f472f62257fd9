package exact

import (
	"math/big"
	"testing"
)

var edges = []int64{0, 1, -1, 2, -3, 7, 1 << 31, -(1 << 32), 3037000500, -3037000499, 1 << 62, Inf - 1, 1 - Inf, Inf, -Inf}

func cut(n *big.Int) int64 {
	if n.CmpAbs(big.NewInt(Inf)) > 0 {
		return int64(n.Sign()) * Inf
	}
	return n.Int64()
}

func TestAgreesWithBigNumbers(t *testing.T) {
	for _, a := range edges {
		for _, b := range edges {
			x, y := big.NewInt(a), big.NewInt(b)
			product := new(big.Int).Mul(x, y)
			if Add(a, b) != cut(new(big.Int).Add(x, y)) || Mul(a, b) != cut(product) {
				t.Errorf("%d and %d: sum %d, product %d", a, b, Add(a, b), Mul(a, b))
			}
			if b > 0 {
				if down := new(big.Int).Div(x, y).Int64(); FloorDiv(a, b) != down || CeilDiv(a, -b) != -down {
					t.Errorf("%d / %d rounds down to %d", a, b, FloorDiv(a, b))
				}
			}
			for _, c := range edges {
				var total Total
				total.AddProduct(a, b)
				total.AddProduct(c, -b)
				if want := cut(new(big.Int).Sub(product, new(big.Int).Mul(big.NewInt(c), y))); total.Value() != want {
					t.Errorf("(%d - %d) * %d is %d, not %d", a, c, b, want, total.Value())
				}
			}
		}
	}
}
