package freebooters_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	ff "github.com/rulec-lang/rulec/generated/freebooters"
)

// must is for inputs that the program itself keeps in range.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A deck holds the values of the fate cards not yet drawn, top card first.
type deck []int

func shuffledDeck(rng *rand.Rand) deck {
	cards := ff.FateCardDeck()
	rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

func (d *deck) draw() int {
	card := (*d)[0]
	d.discard(1)
	return card
}

func (d *deck) discard(n int) { *d = (*d)[n:] }

// pickZones plays n zone cards at random.
func pickZones(rng *rand.Rand, n int) ff.Set[ff.Zone] {
	zones := ff.ZoneValues()
	rng.Shuffle(len(zones), func(i, j int) { zones[i], zones[j] = zones[j], zones[i] })
	return ff.SetOf(zones[:n]...)
}

// A pirate is a character with a name.
type pirate struct {
	name string
	ff.Character
}

func newPirate(name string) *pirate {
	return &pirate{name, ff.Character{
		Move:      ff.Pair{Low: 5, High: 10},
		Attack:    ff.Pair{Low: 1, High: 2},
		Defense:   ff.Pair{Low: 2, High: 3},
		Toughness: ff.Pair{Low: 2, High: 3},
		RightArm:  ff.Pair{Low: 3, High: 7},
		Morale:    7,
		Life:      11,
		SeriousAt: 5,
	}}
}

func (p *pirate) value(stat ff.Stat) int { return must(ff.StatValue(p.Character, stat)) }

// One exchange: initiative, a charge, the attack, and the morale of its victim.
func Example() {
	rng := rand.New(rand.NewPCG(30, 1718))
	cards := shuffledDeck(rng)

	attacker, defender := newPirate("Rosa"), newPirate("Jack")
	first := must(ff.Initiative(attacker.Morale, cards.draw()))
	second := must(ff.Initiative(defender.Morale, cards.draw()))
	fmt.Printf("Initiative: %s %d, %s %d\n", attacker.name, first, defender.name, second)
	if second > first {
		attacker, defender = defender, attacker
	}

	// The attacker jumps down 3 cm from the quay and runs 11.5 cm.
	path := ff.ChargePath{
		Distance:  14.5,
		Cost:      must(ff.MovementCost(ff.MovementDrop, 3)) + must(ff.TerrainCost(ff.TerrainOpen, 11.5)),
		Movements: ff.SetOf(ff.MovementDrop, ff.MovementWalk),
		Straight:  true,
	}
	charge := must(ff.ResolveCharge(path, attacker.value(ff.StatMove), 3))
	fmt.Printf("%s charges for %d points: %s\n", attacker.name, path.Cost, charge.Result.Label(ff.English))
	if charge.Result != ff.ChargeResultContact {
		return
	}

	melee := ff.Melee{Momentum: charge.Momentum}
	attack := ff.Attack{
		Zones:    pickZones(rng, must(ff.MeleeAttackCards(attacker.value(ff.StatAttack), melee))),
		Strength: must(ff.MeleeStrength(attacker.value(ff.StatRightArmStrength), melee)),
	}
	const cover, fromBehind, helpless = false, false, false
	defended := pickZones(rng, must(ff.DefenseCards(defender.value(ff.StatDefense), cover, fromBehind, helpless)))
	fmt.Println(attacker.name, "attacks", attack.Zones, "and", defender.name, "defends", defended)
	open := must(ff.OpenZones(attack.Zones, defended)).Members()
	if len(open) == 0 {
		return
	}
	attack.Zone = open[0]

	top := ff.Draw{First: cards[0], Second: cards[1], Third: cards[2], Fourth: cards[3]}
	after := must(ff.Exchange(attack, defender.Character, defended, top))
	defender.Character = after.Defender
	fmt.Printf("ST %d, cards %v: %d damage, %d life left\n", attack.Strength, cards[:after.CardsUsed], after.Damage, defender.Life)
	cards.discard(after.CardsUsed)
	if zone, ok := after.Critical.Get(); ok {
		for _, language := range []ff.Language{ff.English, ff.German, ff.Czech} {
			fmt.Printf("%s: %s\n", ff.HitCritical.Label(language), zone.Label(language))
		}
	}
	if !defender.Panicked {
		return
	}

	points := must(ff.FlightPoints(defender.Criticals, ff.PositionStanding, cards[0], cards[1]))
	cards.discard(must(ff.FlightCards(defender.Criticals, ff.PositionStanding)))
	fmt.Printf("%s flees with %d movement points\n", defender.name, points)
	// Output:
	// Initiative: Rosa 13, Jack 17
	// Jack charges for 14 points: Base contact and attack
	// Jack attacks [head, right_arm] and Rosa defends [abdomen, right_arm, legs]
	// ST 9, cards [5 3 7 8]: 8 damage, 3 life left
	// Critical hit: Head
	// Kritischer Treffer: Kopf
	// Kritický zásah: Hlava
	// Rosa flees with 8 movement points
}

// A menu of what a model in melee may do with its second action, in the player's language.
func ExampleActionAllowed() {
	language := must(ff.ParseLanguage("de-AT"))
	situation := ff.Situation{Spent: 1, Position: ff.PositionStanding, InMelee: true, AttackedTarget: true}
	for _, action := range ff.ActionValues() {
		if must(ff.ActionAllowed(action, situation)) {
			fmt.Printf("%s: %s\n", action.Label(language), must(ff.DescribeAction(action)).Effect.In(language))
		}
	}
	// Output:
	// Rückzug: Aus dem Nahkampf; Nachschlag droht.
	// Zielen: +1 A für die nächste Attacke.
	// Nachladen: +1 Munition.
	// Ausholen: +3 ST für die nächste Attacke im Nahkampf.
}

func ExampleRangedStrength() {
	pistol := ff.Pair{Low: 4, High: 5}
	for _, distance := range []float64{15, 15.5, 30.5} {
		if strength, inRange := must(ff.RangedStrength(distance, 30, pistol)).Get(); inRange {
			fmt.Printf("%v cm: strength %d\n", distance, strength)
		} else {
			fmt.Printf("%v cm: out of range\n", distance)
		}
	}
	// Output:
	// 15 cm: strength 5
	// 15.5 cm: strength 4
	// 30.5 cm: out of range
}

// What a player enters may break a rule. The error says which.
func ExampleInputError() {
	_, err := ff.HitResult(ff.SetOf(ff.ZoneValues()...), ff.SetOf(ff.ZoneHead))
	var refused *ff.InputError
	if errors.As(err, &refused) {
		fmt.Println(refused.Input)
		fmt.Println(refused.Message.In(ff.English))
		fmt.Println(refused.Message.In(ff.Czech))
	}
	// Output:
	// attack
	// At most 4 attack cards.
	// Nejvýše 4 útočné karty.
}
