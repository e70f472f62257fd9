package records_test

import (
	"testing"

	"example.com/game/records"
)

type always int

func (a always) IntN(int) int { return int(a) }

func TestAnErrorComesWithTheZeroRecord(t *testing.T) {
	club, _ := records.ParseDice("1d6")
	fighter := records.Fighter{Life: 9, Move: 3, Damage: club}
	if got, err := records.Struck(always(2), fighter); err != nil || got.Life != 5 || fighter.Life != 9 {
		t.Error(got, err, fighter)
	}
	if got, err := records.Struck(always(6), fighter); err == nil || got != (records.Fighter{}) {
		t.Error("a wrong face gives", got, err)
	}
	if got, err := records.Rested(fighter, 9); err == nil || got != (records.Fighter{}) {
		t.Error("a wrong input gives", got, err)
	}
}

func TestDiceAreAsLongAsAnInput(t *testing.T) {
	if d, err := records.ParseDice("d1+d2+d3+d4+d4+5"); err != nil || d.String() != "1d1+1d2+1d3+2d4+5" {
		t.Error(d, err)
	}
	if d, err := records.ParseDice("d1+d2+d3+d4+d5"); err == nil {
		t.Error("five terms are read as", d)
	}
}
