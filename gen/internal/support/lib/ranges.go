package lib

import "math"

// An IntRange is a type of whole numbers: the multiples of Step from Min to Max.
type IntRange struct{ Min, Max, Step int }

// Has reports whether the rules take x as a value of the type.
func (r IntRange) Has(x int) bool { return r.Min <= x && x <= r.Max && x%max(r.Step, 1) == 0 }

// Nearest returns the value of the type that is nearest to x; of two, the one further from zero.
func (r IntRange) Nearest(x int) int {
	step := max(r.Step, 1)
	return roundDiv(max(r.Min, min(x, r.Max)), step) * step
}

// A FloatRange is a type with fractions: the multiples of Step from Min to Max.
type FloatRange struct {
	Min, Max, Step float64
	steps, units   float64 // so many steps make exactly so many units
}

// Has reports whether the rules take x as a value of the type.
func (r FloatRange) Has(x float64) bool {
	steps := toManySteps(x * r.steps / r.units)
	return r.stepsIn(r.Min) <= float64(steps) && float64(steps) <= r.stepsIn(r.Max)
}

// Nearest returns the value of the type that is nearest to x; of two, the one further from zero. NaN gives Min.
func (r FloatRange) Nearest(x float64) float64 {
	switch {
	case x >= r.Max:
		return r.Max
	case x > r.Min:
		return toFloat(int64(r.stepsIn(x))*int64(r.units), int64(r.steps))
	}
	return r.Min
}

// stepsIn returns the nearest whole number of steps.
func (r FloatRange) stepsIn(x float64) float64 { return math.Round(x * r.steps / r.units) }
