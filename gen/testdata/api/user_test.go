package api_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/game/api"
)

func Example_words() {
	fmt.Printf("%q %q\n", api.ZoneHead.Label(api.English), api.ZoneLegs.Label(api.German))
	fmt.Printf("%q %q\n", api.ZoneTail.Label(api.German), api.Reminder.In(api.German))
	field, _ := api.ParseText("Shot.distance")
	rule, _ := api.ParseText("judge")
	fmt.Println(field.In(api.German), rule.In(api.German))
	// Output:
	// "Head\n//go:generate touch pwned" "*/ Legs %d"
	// "Schwanz" "Add +2.\n+build ignore"
	// Entfernung Judgement
}

func Example_constants() {
	fmt.Println(api.Bonus, 3*api.Third, api.Rate/4, api.Lower(), api.UsualZone, api.Nothing(), api.Standard())
	fmt.Println(api.CardDeck(), api.ZoneValues())
	// Output:
	// 2 1 0.5 [legs, tail] head none {1.5 [legs, tail] head false}
	// [1 1 5] [head legs tail]
}

func Example_json() {
	verdict, _ := api.Judge(api.Standard())
	written, _ := json.Marshal(verdict)
	var read api.Verdict
	fmt.Println(string(written), json.Unmarshal(written, &read), read == verdict)
	// Output: {"share":0.5,"advice":"reminder","shot":{"distance":1.5,"zones":["legs","tail"],"aimed_at":"head","type":false}} <nil> true
}

func Example_refusals() {
	tenth := 0.1
	fmt.Println(api.Band(tenth + 0.2))
	for _, metres := range []float64{0.35, -0.1, math.NaN(), math.Inf(1)} {
		fmt.Println(api.Band(metres))
	}
	fmt.Println(api.Modifier(4))
	fmt.Println(api.ParseZone("Head"))
	fmt.Println(api.AppendEffects([]float64{9}, 0, 1))
	for _, shot := range []api.Shot{
		{Zones: api.SetOf[api.Zone](0)},
		{Zones: api.SetOf[api.Zone](200)},
		{AimedAt: api.Some[api.Zone](0)},
		{Zones: api.SetOf(api.ZoneValues()...)},
	} {
		var refusal *api.InputError
		if _, err := api.Judge(shot); errors.As(err, &refusal) {
			fmt.Printf("%v (%s)\n", err, refusal.Message.In(api.German))
		}
	}
	// Output:
	// 1 <nil>
	// 0 band: metres is 0.35: want 0..10 step 0.1
	// 0 band: metres is -0.1: want 0..10 step 0.1
	// 0 band: metres is NaN: want 0..10 step 0.1
	// 0 band: metres is +Inf: want 0..10 step 0.1
	// 0 modifier: zone is Zone(4): want a member of Zone
	// Zone(0) Zone is "Head": want one of head, legs, tail
	// [9] effects: zone is Zone(0): want a member of Zone
	// judge: shot.zones is [Zone(0)]: want members of Zone ()
	// judge: shot.zones is [Zone(0)]: want members of Zone ()
	// judge: shot.aimed_at is Zone(0): want a member of Zone ()
	// judge: shot.zones is [head, legs, tail]: At most +2 zones. (Höchstens +2 Zonen.)
}

func TestDiceHaveTheirOdds(t *testing.T) {
	source, counts := rand.New(rand.NewPCG(1, 2)), map[int]float64{}
	for range 36_000 {
		counts[api.RollDice(source)]++
	}
	for total := 0; total < 20; total++ {
		if want := 1000 * max(0, 6-math.Abs(float64(total-8))); math.Abs(counts[total]-want) > want/8 {
			t.Errorf("%d came up %v times, want about %v", total, counts[total], want)
		}
	}
}

var words string

func TestWordsAllocateNothing(t *testing.T) {
	if testing.AllocsPerRun(10, func() {
		words, words, words = api.ZoneTail.Label(api.German), api.ZoneTail.String(), api.Reminder.In(api.German)
	}) != 0 {
		t.Error("they do")
	}
}
