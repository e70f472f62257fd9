package messages

import (
	"errors"
	"testing"
)

func TestWords(t *testing.T) {
	damage := must(ParseDice("2d6+1"))
	for _, c := range [][2]string{
		{must(Wounded(English, "Radim", false, PartHead, 1)), "Radim takes 1 point to his head."},
		{must(Wounded(Czech, "Šárka", true, PartLegs, 3)), "Šárka dostala 3 body do nohou."},
		{must(Wounded(Czech, "{part} # %d\xff", false, PartHead, 22)), "{part} # %d\xff dostal 22 bodů do hlavy."},
		{must(Wounded(Language(99), "", true, PartLegs, 2)), " takes 2 points to her legs."},
		{must(Throws(English, damage, 1.5)), "2d6+1 at 1.5 m, over 2.5"},
		{must(Throws(Czech, damage, 1.25)), "2k6+1 na 1,25 metru, přes 2,5"},
		{must(Throws(Czech, damage, 2)), "2k6+1 na 2 metry, přes 2,5"},
		{must(Waits(Czech, 0)), "Čeká"},
		{must(Waits(Czech, 5)), "Čeká dlouho"},
		{must(NoInputs(Czech)), "*/ \"quoted\" `and` 100%\n//go:generate nothing"},
		{must(Crowded(English, "a", "b", true, LonelyOnly, 2, 0.5, "c")), "a b yes only 2 0.5 c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestARefusalAppendsNothing(t *testing.T) {
	out, err := AppendWounded([]byte("log"), Czech, "Radim", false, PartHead, 100)
	var refusal *InputError
	if string(out) != "log" || !errors.As(err, &refusal) || refusal.Func != "wounded" || refusal.Input != "points" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestAllocations(t *testing.T) {
	damage, out := must(ParseDice("2d6+1")), make([]byte, 0, 200)
	appending := testing.AllocsPerRun(10, func() {
		out = must(AppendWounded(out[:0], Czech, "Šárka", true, PartLegs, 3))
		out = must(AppendThrows(out, Czech, damage, 1.25))
	})
	returning := testing.AllocsPerRun(10, func() { must(Wounded(Czech, "Šárka", true, PartLegs, 3)) })
	if appending != 0 || returning > 1 {
		t.Errorf("%v allocations to append, %v for a string", appending, returning)
	}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
