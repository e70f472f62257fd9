package freebooters_test

import (
	"math/big"
	"testing"

	ff "github.com/rulec-lang/rulec/generated/freebooters"
)

func countCards(passes func(card int) bool) int {
	count := 0
	for _, card := range ff.FateCardDeck() {
		if passes(card) {
			count++
		}
	}
	return count
}

func TestCardsThatPassMorale(t *testing.T) {
	// The running totals of the deck; morale 10 counts as 9.
	for morale, want := range []int{0, 3, 6, 10, 15, 21, 26, 31, 35, 38, 38} {
		got := countCards(func(card int) bool { return must(ff.PassesMoraleTest(morale, card)) })
		if got != want {
			t.Errorf("morale %d passes with %d cards, want %d", morale, got, want)
		}
	}
}

func TestCardsThatPassARiskyJump(t *testing.T) {
	got := countCards(func(card int) bool {
		return !must(ff.RiskTest(ff.MovementJump, 14, 10, false, card)).ActivationEnds
	})
	if got != 5 {
		t.Errorf("9 cm beyond the safe distance passes with %d cards, want 5", got)
	}
}

// hands returns every way to pick n of the zones.
func hands(zones []ff.Zone, n int) []ff.Set[ff.Zone] {
	if n == 0 {
		return []ff.Set[ff.Zone]{{}}
	}
	var all []ff.Set[ff.Zone]
	for i, zone := range zones {
		for _, rest := range hands(zones[i+1:], n-1) {
			all = append(all, rest.With(zone))
		}
	}
	return all
}

func TestOddsOfRandomZones(t *testing.T) {
	for _, test := range []struct {
		attack, defense int
		want            map[ff.Hit]string
	}{
		{2, 3, map[ff.Hit]string{ff.HitMiss: "1/5", ff.HitWound: "3/5", ff.HitCritical: "1/5"}},
		{3, 3, map[ff.Hit]string{ff.HitMiss: "1/20", ff.HitWound: "9/20", ff.HitCritical: "1/2"}},
		{2, 2, map[ff.Hit]string{ff.HitMiss: "1/15", ff.HitWound: "8/15", ff.HitCritical: "2/5"}},
	} {
		counts, total := map[ff.Hit]int64{}, int64(0)
		for _, attack := range hands(ff.ZoneValues(), test.attack) {
			for _, defense := range hands(ff.ZoneValues(), test.defense) {
				counts[must(ff.HitResult(attack, defense))]++
				total++
			}
		}
		for hit, want := range test.want {
			if got := big.NewRat(counts[hit], total).String(); got != want {
				t.Errorf("A %d against V %d: %v has odds %s, want %s", test.attack, test.defense, hit, got, want)
			}
		}
	}
}
