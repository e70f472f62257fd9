package main

import (
	"runtime"
	"syscall"
)

// useHugePages asks for huge pages for the next size bytes of the heap. Many systems give them only
// on request, and a short run otherwise spends a sixth of its time on faulting in small ones.
func useHugePages(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // a refusal costs only time
	runtime.GC()                                                   // hands the block, still untouched, back to the heap
}
