module github.com/phraseloom/phraseloom/internal/bench

go 1.26.0

require (
	github.com/brianvoe/gofakeit/v7 v7.18.11
	github.com/ikawaha/kagome-dict/ipa v1.2.5
	github.com/ikawaha/kagome/v2 v2.10.2
)

require (
	github.com/goccy/go-yaml v1.19.2 // indirect
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5 // indirect
	golang.org/x/net v0.64.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
	gonum.org/v1/gonum v0.17.0 // indirect
)

require (
	github.com/ikawaha/kagome-dict v1.1.6 // indirect
	github.com/phraseloom/phraseloom v0.0.0
)

replace github.com/phraseloom/phraseloom => ../..
