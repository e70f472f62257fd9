package gurps

//go:generate go run ../../cmd/rulec gen ../../rulesets/gurps --explain --ranges
