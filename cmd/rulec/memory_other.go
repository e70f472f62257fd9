//go:build !linux

package main

// useHugePages has no way to ask for them here.
func useHugePages(int) {}
