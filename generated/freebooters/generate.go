package freebooters

//go:generate go run ../../cmd/rulec gen ../../rulesets/freebooters --explain --ranges
