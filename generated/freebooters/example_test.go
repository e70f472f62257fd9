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

// A pirate is a character card with the marks that play leaves on it.
type pirate struct {
	name                                       string
	move, attack, defense, toughness, swordArm ff.Pair
	morale, life, seriousAt                    int
	criticals                                  ff.Set[ff.Zone]
}

func newPirate(name string) *pirate {
	return &pirate{
		name:      name,
		move:      ff.Pair{Low: 5, High: 10},
		attack:    ff.Pair{Low: 1, High: 2},
		defense:   ff.Pair{Low: 2, High: 3},
		toughness: ff.Pair{Low: 2, High: 3},
		swordArm:  ff.Pair{Low: 3, High: 7},
		morale:    7,
		life:      11,
		seriousAt: 5,
	}
}

func (p *pirate) value(values ff.Pair, zone ff.Zone) int {
	return must(ff.CurrentValue(values, zone, p.criticals))
}

// One exchange: initiative, a charge, the attack, and the morale of its victim.
func Example() {
	rng := rand.New(rand.NewPCG(30, 1718))
	cards := shuffledDeck(rng)

	attacker, defender := newPirate("Rosa"), newPirate("Jack")
	first := must(ff.Initiative(attacker.morale, cards.draw()))
	second := must(ff.Initiative(defender.morale, cards.draw()))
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
	charge := must(ff.ResolveCharge(path, attacker.value(attacker.move, ff.ZoneLegs), 3))
	fmt.Printf("%s charges for %d points: %s\n", attacker.name, path.Cost, charge.Result.Label(ff.English))
	if charge.Result != ff.ChargeResultContact {
		return
	}

	melee := ff.Melee{Momentum: charge.Momentum}
	attack := ff.Attack{
		Zones:    pickZones(rng, must(ff.MeleeAttackCards(attacker.value(attacker.attack, ff.ZoneHead), melee))),
		Strength: must(ff.MeleeStrength(attacker.value(attacker.swordArm, ff.ZoneRightArm), melee)),
	}
	const cover, fromBehind, helpless = false, false, false
	defense := ff.Defense{
		Zones:     pickZones(rng, must(ff.DefenseCards(defender.value(defender.defense, ff.ZoneAbdomen), cover, fromBehind, helpless))),
		Toughness: defender.value(defender.toughness, ff.ZoneTorso),
		Life:      defender.life,
		SeriousAt: defender.seriousAt,
		Criticals: defender.criticals,
	}
	fmt.Println(attacker.name, "attacks", attack.Zones, "and", defender.name, "defends", defense.Zones)
	open := must(ff.OpenZones(attack.Zones, defense.Zones)).Members()
	if len(open) == 0 {
		return
	}
	attack.Zone = open[0]

	outcome := must(ff.ResolveAttack(attack, defense, cards[0], cards[1], cards[2]))
	fmt.Printf("ST %d against T %d, cards %v: %d damage\n", attack.Strength, defense.Toughness, cards[:outcome.CardsUsed], outcome.Damage)
	cards.discard(outcome.CardsUsed)
	defender.life, defender.criticals = outcome.Life, outcome.Criticals
	if zone, ok := outcome.Critical.Get(); ok {
		for _, language := range []ff.Language{ff.English, ff.German, ff.Czech} {
			fmt.Printf("%s: %s\n", ff.HitCritical.Label(language), zone.Label(language))
		}
	}
	if !outcome.MoraleTest {
		return
	}

	card := cards.draw()
	fmt.Printf("%s has %d life left and draws %d against morale %d\n", defender.name, defender.life, card, defender.morale)
	if must(ff.PassesMoraleTest(defender.morale, card)) {
		return
	}
	points := must(ff.FlightPoints(defender.criticals, ff.PositionStanding, cards[0], cards[1]))
	cards.discard(must(ff.FlightCards(defender.criticals, ff.PositionStanding)))
	fmt.Printf("%s flees with %d movement points\n", defender.name, points)
	// Output:
	// Initiative: Rosa 13, Jack 17
	// Jack charges for 14 points: Base contact and attack
	// Jack attacks [head, right_arm] and Rosa defends [abdomen, right_arm, legs]
	// ST 9 against T 3, cards [5 3 7]: 8 damage
	// Critical hit: Head
	// Kritischer Treffer: Kopf
	// Kritický zásah: Hlava
	// Rosa has 3 life left and draws 8 against morale 7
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
