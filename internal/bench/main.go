// Bench times phraseloom beside its peers: same input, one core, CPU time, one run.
//
//	go -C internal/bench run . [-shared DIR] [NAME...]
//
// It prints one tab-separated row for each comparison: name, our rate, peer, its rate, ratio.
// Where a comparison has several cases, the row is the worst and all go to standard error.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
)

// A result is one case of a comparison. Both rates are in the same unit, per second.
type result struct {
	input    string
	ours     float64
	peer     string
	peerRate float64
}

func (r result) ratio() float64 { return r.ours / r.peerRate }

func (r result) String() string {
	return fmt.Sprintf("%.6g\t%s\t%.6g\t%.2f", r.ours, r.peer, r.peerRate, r.ratio())
}

// comparisons holds every row by name. Each file registers its own.
var comparisons = map[string]func() ([]result, error){}

var sharedDir = flag.String("shared", cmp.Or(os.Getenv("PHRASELOOM_SHARED"), "../../../shared"), "the `folder` that holds data/")

func main() {
	log.SetFlags(0)
	flag.Parse()
	runtime.GOMAXPROCS(1)
	names, known := flag.Args(), slices.Sorted(maps.Keys(comparisons))
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if comparisons[name] == nil {
			log.Fatalf("no comparison %q; there are %s", name, strings.Join(known, ", "))
		}
	}
	failed := false
	for _, name := range names {
		results, err := comparisons[name]()
		if err != nil {
			log.Printf("%s: %v", name, err)
			failed = true
			continue
		}
		if len(results) > 1 {
			for _, r := range results {
				log.Printf("  %s, %s\t%v", name, r.input, r)
			}
		}
		worst := slices.MinFunc(results, func(a, b result) int { return cmp.Compare(a.ratio(), b.ratio()) })
		fmt.Printf("%s\t%v\n", name, worst)
	}
	if failed {
		os.Exit(1)
	}
}
