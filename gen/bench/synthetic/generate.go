package synthetic

//go:generate go test .. -run TestSyntheticIsCurrent -update
