package main

import (
	"bytes"
	"cmp"

	"github.com/rulec-lang/rulec/generated/gurps"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A duel asks the rules what happens, and has their messages tell it.
type duel struct {
	language gurps.Language
	dice     gurps.Roller
	why      gurps.Explanation // of the last exchange
	log      bytes.Buffer
}

// A fighter is an entrant whose Sheet takes the blows.
type fighter struct {
	gurps.Entrant
	duelist gurps.Duelist
	name    string
}

// must takes a result of the rules. They fail only on a wrong input, and here every input comes from them.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func (d *duel) say(words string, err error) { d.log.WriteString(must(words, err) + "\n") }

func (d *duel) aside(words string, err error) { d.say("    "+words, err) }

func (d *duel) enter(duelist gurps.Duelist, names map[gurps.Duelist]*string) *fighter {
	entrant := must(gurps.EntrantOf(duelist))
	f := &fighter{entrant, duelist, cmp.Or(*names[duelist], entrant.Name.In(d.language))}
	d.say(gurps.Enters(d.language, f.name, duelist, f.Arms, f.Sheet.Damage, f.Sheet.Hp))
	return f
}

func (d *duel) fight(actor, foe *fighter) {
	for round := 1; ; round++ {
		d.log.WriteByte('\n')
		d.say(gurps.RoundBegins(d.language, round))
		for range 2 {
			d.takeTurn(actor, foe)
			actor, foe = foe, actor
			if d.wins(actor, foe, round) || d.wins(foe, actor, round) {
				return
			}
		}
	}
}

func (d *duel) wins(f, foe *fighter, round int) bool {
	if must(gurps.NextDeed(foe.Sheet)) != gurps.DeedLoses {
		return false
	}
	d.log.WriteByte('\n')
	d.say(gurps.Wins(d.language, f.name, f.She, foe.duelist, round))
	return true
}

func (d *duel) takeTurn(f, foe *fighter) {
	wasStunned := f.Sheet.Effects.Has(gurps.EffectStunned)
	d.change(f, must(gurps.BeginTurn(d.dice, f.Sheet)))
	if wasStunned && !f.Sheet.Effects.Has(gurps.EffectStunned) {
		d.say(gurps.ComesRound(d.language, f.name, f.She))
	}
	switch deed := must(gurps.NextDeed(f.Sheet)); deed {
	case gurps.DeedStrikes:
		d.attack(f, foe)
	case gurps.DeedReels:
		f.Sheet = must(gurps.CatchBreath(f.Sheet))
		d.say(gurps.StaysDazed(d.language, f.name, f.She))
	case gurps.DeedRises:
		f.Sheet = must(gurps.CatchBreath(f.Sheet))
		d.say(gurps.GetsUp(d.language, f.name, f.She, f.Sheet.Posture))
	case gurps.DeedLoses:
	default:
		panic(unhandled.Case(deed))
	}
}

// change gives a fighter a new sheet, and tells its effects.
func (d *duel) change(f *fighter, sheet gurps.Combatant) {
	for _, effect := range must(gurps.NewEffects(f.Sheet, sheet)).Members() {
		d.say(gurps.Affected(d.language, f.name, f.She, effect))
	}
	f.Sheet = sheet
}
