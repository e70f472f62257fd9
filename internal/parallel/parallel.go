// Package parallel spreads independent work over the machine's processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work with every number below count, and returns the error of the
// lowest that fails. A panic comes out in the caller, who may recover from it.
func Each(count int, work func(i int) error) error {
	errs, panics := make([]error, count), make([]any, count)
	try := func(i int) {
		defer func() { panics[i] = recover() }()
		errs[i] = work(i)
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for i := int(taken.Add(1)) - 1; i < count; i = int(taken.Add(1)) - 1 {
				try(i)
			}
		}()
	}
	workers.Wait()
	for i, err := range errs {
		if panics[i] != nil {
			panic(panics[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Do runs the tasks side by side, and returns when all are done.
func Do(tasks ...func()) {
	Each(len(tasks), func(i int) error {
		tasks[i]()
		return nil
	})
}
