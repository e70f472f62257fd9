// Game calls generated packages as a program written for the first release does.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"corpus/gen/every"
	"corpus/gen/freebooters"
	"corpus/gen/gurps"
	"corpus/gen/names"
)

func main() {
	blow := every.Blow{
		Zone: every.ZoneArm, Damage: 9, Shield: every.Some(2),
		Armor: every.Armor{Value: 3, Covers: every.SetOf(every.ZoneArm).With(every.ZoneHead)},
	}
	fmt.Println(every.Injury(blow))
	saved, _ := json.Marshal(blow)
	var loaded every.Blow
	fmt.Println(string(saved), json.Unmarshal(saved, &loaded), map[every.Blow]bool{blow: true}[loaded])

	covers := blow.Armor.Covers
	fmt.Println(covers.Has(every.ZoneLeg), covers.Len(), covers.Members(), covers.Without(every.ZoneArm))
	fmt.Println(covers.Union(every.Limbs()), covers.Difference(every.Limbs()), covers.Intersection(every.Limbs()))
	fmt.Println(blow.Shield.Get())
	fmt.Println(every.None[int]().Or(4), every.Nothing(), every.Even(), every.Reach, every.Strongest, every.Seven)

	zone, err := every.ParseZone("leg")
	language, _ := every.ParseLanguage("de-AT")
	fmt.Println(zone, err, zone.IsValid(), zone.Label(language), every.ZoneValues(), every.LanguageValues())
	fmt.Println(every.Aiming.Key(), every.Aiming.In(every.English), every.Aiming.In(every.German))
	fmt.Println(every.Multiplier(false, false, every.WoundStab))
	fmt.Println(every.Injuries(6, 11, true))
	fmt.Println(every.AppendInjuries([]every.Outcome{{Effect: every.EffectCrippled, Turns: 1}}, 1, 11, true))
	fmt.Println(every.CardDeck(), every.RollRoll(rand.New(rand.NewPCG(1, 2))), len(every.TextValues()) > 100)

	var refusal *every.InputError
	if _, err := every.ToHit(every.ZoneHead, 0.25); errors.As(err, &refusal) {
		fmt.Println(refusal.Func, refusal.Input, refusal.Value, refusal.Allowed, *refusal == every.InputError{})
	}
	if _, err := every.Grapple(1, 1, every.SetOf(every.ZoneValues()...)); errors.As(err, &refusal) {
		fmt.Println(refusal.Func, refusal.Input, refusal.Message.In(every.German))
	}

	fmt.Println(names.Uses(names.Explanation{Validate: true, With: 1, For: 2}, 1, 2, false))
	fmt.Println(names.Roller{Law: true, Has: 7}, names.Step{Private: true}, names.D20, names.WordD20)
	fmt.Println(gurps.Injury(8, 3, gurps.LocationTorso, gurps.DamageTypeCutting))

	readKeys("every", every.ParseText, every.ParseLanguage)
	readKeys("gurps", gurps.ParseText, gurps.ParseLanguage)
	readKeys("freebooters", freebooters.ParseText, freebooters.ParseLanguage)
}

// readKeys looks up the keys that a game has stored, and compares their words in every language.
func readKeys[Language any, Text interface{ In(Language) string }](
	set string, parseText func(string) (Text, error), parseLanguage func(string) (Language, error),
) {
	var stored map[string]map[string]string
	data, err := os.ReadFile("keys/" + set + ".json")
	fmt.Println(set, errors.Join(err, json.Unmarshal(data, &stored)), len(stored))
	for key, translations := range stored {
		for tag, words := range translations {
			text, err := parseText(key)
			language, _ := parseLanguage(tag)
			if err != nil || text.In(language) != words {
				fmt.Printf("%s in %s: %q, %v; was %q\n", key, tag, text.In(language), err, words)
			}
		}
	}
}
