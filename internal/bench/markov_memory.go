package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// trainerVariable turns this program into a child that trains one chain, such as "plain 2", on its
// standard input and prints by how many kilobytes its peak resident memory grew.
const trainerVariable = "PHRASELOOM_BENCH_TRAINER"

func init() {
	var trainer string
	var order int
	if _, err := fmt.Sscan(os.Getenv(trainerVariable), &trainer, &order); err != nil {
		return
	}
	runtime.GOMAXPROCS(1)
	before := peakKilobytes()
	if trainer == "plain" {
		learnPlain(func(yield func(string) bool) {
			for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
				if !yield(lines.Text()) {
					return
				}
			}
		}, order)
	} else if _, err := learnChain(os.Stdin, order); err != nil {
		log.Fatal(err)
	}
	fmt.Println(peakKilobytes() - before)
	os.Exit(0)
}

// peakKilobytes needs Linux. Getrusage would count the parent's memory too.
func peakKilobytes() (peak int) {
	status, err := os.ReadFile("/proc/self/status")
	if err == nil {
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		_, err = fmt.Sscan(rest, &peak)
	}
	if err != nil {
		log.Fatal("reading peak memory: ", err)
	}
	return peak
}

// chainMemory compares words learned for each megabyte of peak memory, so more is better.
func chainMemory(corpus string, order int) (r result, err error) {
	self, err := os.Executable()
	if err != nil {
		return r, err
	}
	r.peer = "plain"
	for trainer, perMegabyte := range map[string]*float64{"ours": &r.ours, "plain": &r.peerRate} {
		cmd := exec.Command(self)
		cmd.Env = append(os.Environ(), fmt.Sprintf("%s=%s %d", trainerVariable, trainer, order))
		cmd.Stdin, cmd.Stderr = strings.NewReader(corpus), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return r, err
		}
		var kilobytes float64
		if _, err := fmt.Sscan(string(out), &kilobytes); err != nil {
			return r, err
		}
		*perMegabyte = float64(corpusWords(corpus)) / (kilobytes / 1024)
	}
	return r, nil
}
