package main

import (
	"fmt"
	"os"
	"runtime/debug"
)

// catchPanic turns a bug in rulec into an error that a translator can pass on.
// No file is left half-written, since atomicfile clears up as a panic passes it.
func catchPanic(work func() error) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		details := "RULEC_TRACE=1 in the environment shows where it happened."
		if os.Getenv("RULEC_TRACE") != "" {
			details = string(debug.Stack())
		}
		const request = "This is a bug in rulec %s, not in your files. Please report it, with them and the command."
		err = fmt.Errorf("internal error: %v\n"+request+"\n%s", cause, version(), details)
	}()
	return work()
}
