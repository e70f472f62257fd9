// Package bench measures generated resolvers beside hand-written Go and three
// rule engines, and the compiler on large tables. It is a module of its own, so
// that no user of rulec downloads the engines. docs/performance.md has the figures.
package bench
