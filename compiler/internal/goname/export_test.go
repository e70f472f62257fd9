package goname

import "slices"

// Reserved returns the names that every generated package keeps for itself.
func Reserved() []string {
	names := slices.Clone(supportNames)
	for _, name := range languageNames {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}
