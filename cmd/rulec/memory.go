package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// collectLate keeps the garbage collector off until the heap reaches some size, and then lets it work as usual.
// Most runs end before that, and would otherwise spend a third of their time collecting.
func collectLate() {
	const firstCollection = 192 << 20
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	percent := debug.SetGCPercent(-1)
	useHugePages(firstCollection)
	limit := debug.SetMemoryLimit(firstCollection)
	runtime.SetFinalizer(new([32]byte), func(*[32]byte) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	})
}
