module github.com/rulec-lang/rulec

go 1.22

require (
	github.com/alecthomas/participle/v2 v2.1.4
	github.com/dave/jennifer v1.7.1
	github.com/google/go-cmp v0.7.0
	github.com/inconshreveable/mousetrap v1.1.0
	github.com/rogpeppe/go-internal v1.13.1
	github.com/spf13/cobra v1.10.2
	github.com/yuin/goldmark v1.7.13
	golang.org/x/mod v0.18.0
	golang.org/x/net v0.26.0
	golang.org/x/text v0.22.0
	pgregory.net/rapid v1.2.0
)

require (
	github.com/spf13/pflag v1.0.9 // indirect
	golang.org/x/sys v0.21.0 // indirect
	golang.org/x/tools v0.22.0 // indirect
)
