package lib

import (
	"math/rand/v2"
	"strconv"
)

// A diceCup rolls the dice of one call. After a wrong answer it asks no more,
// and every die shows its lowest face, so that the rules run safely to their end.
type diceCup struct {
	roller  interface{ IntN(n int) int }
	err     *InputError
	keeping bool // the faces
	faces   []int
}

// newDiceCup returns a cup that holds an error already where there is no roller.
func newDiceCup(roller interface{ IntN(n int) int }) diceCup {
	if source, isRand := roller.(*rand.Rand); roller == nil || isRand && source == nil {
		return diceCup{roller: lowestFaces{}, err: &InputError{Input: "roller", Allowed: "a Roller"}}
	}
	return diceCup{roller: roller}
}

// refusal returns the error of the cup as that of a rule or table.
func (c *diceCup) refusal(function string) error {
	c.err.Func = function
	return c.err
}

// refuse notes a wrong answer, and returns one to go on with.
func (c *diceCup) refuse(answer, sides int) int {
	c.err = &InputError{Input: "roller", Value: answer, Allowed: "an answer in 0.." + strconv.Itoa(sides-1)}
	c.roller = lowestFaces{}
	return 0
}

// face rolls a die whose faces count up from low.
func (c *diceCup) face(low, sides int) int {
	answer := c.roller.IntN(sides)
	if uint(answer) >= uint(sides) {
		answer = c.refuse(answer, sides)
	}
	if c.keeping {
		c.faces = append(c.faces, low+answer)
	}
	return low + answer
}

// die rolls one plain die.
func (c *diceCup) die(sides int) int { return c.face(1, sides) }

// dice rolls plain dice and adds them up. It keeps no faces.
func (c *diceCup) dice(count, sides int) int {
	total := count
	for range count {
		answer := c.roller.IntN(sides)
		if uint(answer) >= uint(sides) {
			answer = c.refuse(answer, sides)
		}
		total += answer
	}
	return total
}

// term rolls a term, and leaves its sign to the caller.
func (c *diceCup) term(t diceTerm) (total int) {
	if t.keep == 0 {
		for range t.count {
			total += c.one(t)
		}
		return total
	}
	var room [maxDiceCount]int16
	kept := room[:0]
	for range t.count {
		if shown := int16(c.one(t)); t.keep > 0 {
			kept = keepHighest(kept, shown, int(t.keep))
		} else {
			kept = keepLowest(kept, shown, int(-t.keep))
		}
	}
	for _, shown := range kept {
		total += int(shown)
	}
	return total
}

// one rolls one die of a term to its end.
func (c *diceCup) one(t diceTerm) int {
	if t.kind == fateDie {
		return c.face(-1, 3)
	}
	sides := int(t.sides)
	total := c.die(sides)
	if t.kind == digitDie {
		return 10*total + c.die(sides)
	}
	for rolls := 1; t.kind == explodingDie && rolls <= maxExplosions && total == rolls*sides; rolls++ {
		total += c.die(sides)
	}
	return total
}

// lowestFaces stands in for a roller that has failed.
type lowestFaces struct{}

// IntN returns the lowest face.
func (lowestFaces) IntN(int) int { return 0 }

// A diceTerm is a number of dice of one kind.
type diceTerm struct {
	count, sides int16
	keep         int16 // so many of the highest count, or if negative of the lowest; 0 for all
	kind         dieKind
	negative     bool
}

// A dieKind says how one die is rolled.
type dieKind uint8

// The kinds of die.
const (
	plainDie     dieKind = iota
	explodingDie         // on its top face it is rolled again and added
	fateDie              // -1, 0 or 1
	digitDie             // d66: a d6 for the tens, then one for the units
)

// maxExplosions is the most further rolls of one exploding die.
const maxExplosions = 9

// maxDiceCount is the most dice in a term that is written or given as input.
const maxDiceCount = 100
