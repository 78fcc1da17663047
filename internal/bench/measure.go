package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// minTime is how much CPU time a rate is averaged over.
const minTime = time.Second

// rate repeats work, which returns how many units it did, and returns units per CPU second.
// Garbage collection counts.
func rate(work func() int) float64 {
	runtime.GC()
	units, start := 0, cpuTime()
	for cpuTime()-start < minTime {
		units += work()
	}
	return float64(units) / (cpuTime() - start).Seconds()
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// sharedPath returns the path of a file such as "data/books/carroll-alice.txt".
func sharedPath(name string) string { return filepath.Join(*sharedDir, filepath.FromSlash(name)) }

func sharedText(name string) (string, error) { return textio.ReadFile(sharedPath(name)) }

// peerDir returns the folder that the named peer is installed in.
func peerDir(name string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	return filepath.Join(cache, "phraseloom", name)
}

// peerRate runs a peer's script on one thread. The script reads input and prints its own rate per
// CPU second. install is the command that a failure suggests.
func peerRate(install, input string, command ...string) (float64, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "MKL_NUM_THREADS=1", "BLIS_NUM_THREADS=1")
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return 0, fmt.Errorf("%w; to install the peer, run: %s", err, install)
	}
	return strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
}
