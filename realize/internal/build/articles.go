package main

import (
	"hash/crc32"
	"log"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A sound says which articles the pronunciations of a word allow.
type sound struct{ a, an bool }

func (s sound) allows(an bool) bool { return an && s.an || !an && s.a }

var cmudictLine = regexp.MustCompile(`(?m)^([a-z][^ (]*)(?:\(\d\))? (\S+)`)

func readCMUdict(text string) map[string]sound {
	sounds := map[string]sound{}
	for _, m := range cmudictLine.FindAllStringSubmatch(text, -1) {
		s, vowel := sounds[m[1]], strings.ContainsAny(m[2], "012") // only vowels bear stress
		sounds[m[1]] = sound{a: s.a || !vowel, an: s.an || vowel}
	}
	return sounds
}

// minStart is the shortest start of a word that may stand for it. Shorter ones fit too many words
// that CMUdict lacks.
const minStart = 4

// learnArticles covers each word that the rules get wrong with its shortest start that no word
// contradicts, or else with the whole word.
func (t *table) learnArticles(sounds map[string]sound) {
	lex, words := t.lexicon(), slices.Sorted(maps.Keys(sounds))
	starts := map[bool][]string{}
	for _, word := range words {
		an := !lex.TakesAn(word)
		letters := strings.TrimSuffix(word, "'s")
		if sounds[word].allows(!an) || len(letters) < 2 || plainWord.FindString(letters) != letters {
			continue
		}
		if s, ok := sounds[letters]; ok && !s.allows(an) {
			continue
		}
		start := letters + "$"
		for n := len(letters); n >= minStart && allAllow(words, sounds, letters[:n], an); n-- {
			start = letters[:n]
		}
		starts[an] = append(starts[an], start)
	}
	t.add("a", "Starts of words that open with a consonant sound.", starts[false])
	t.add("an", "Starts of words that open with a vowel sound.", starts[true])
}

// allAllow reports whether every one of the sorted words that has the start allows the article.
func allAllow(words []string, sounds map[string]sound, start string, an bool) bool {
	for i, _ := slices.BinarySearch(words, start); i < len(words) && strings.HasPrefix(words[i], start); i++ {
		if !sounds[words[i]].allows(an) {
			return false
		}
	}
	return true
}

func reportHeldOut(sounds map[string]sound) {
	seen, heldOut := map[string]sound{}, map[string]sound{}
	for word, s := range sounds {
		if crc32.ChecksumIEEE([]byte(word))%10 == 0 {
			heldOut[word] = s
		} else {
			seen[word] = s
		}
	}
	var t table
	t.learnArticles(seen)
	lex, right := t.lexicon(), 0
	for word, s := range heldOut {
		if s.allows(lex.TakesAn(word)) {
			right++
		}
	}
	log.Printf("a/an on a tenth of CMUdict left out of learning: %d of %d (%.3f%%)", right, len(heldOut), 100*float64(right)/float64(len(heldOut)))
}
