package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/internal/wordnet"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

var wordClasses = map[wordnet.PartOfSpeech]string{wordnet.Noun: "N", wordnet.Verb: "V", wordnet.Adjective: "J", wordnet.Adverb: "R"}

// buildLexicon classes each of WordNet's single words by its meaning and its sentiment.
func buildLexicon() (tagger.Lexicon, error) {
	db, err := wordnet.Read(*wordNetDir)
	if err != nil {
		return nil, err
	}
	ratings, err := readVADER()
	if err != nil {
		return nil, err
	}
	sentiments := spreadSentiment(db, ratings)
	lexicon := tagger.Lexicon{}
	for _, entry := range sortedEntries(db) {
		senses := commonSenses(db, entry)
		if len(senses) == 0 || !english.IsOrdinary(entry.Text) {
			continue
		}
		classes := meanings(senses)
		var mean sentiment
		for rank, s := range senses {
			mean = mean.plus(sentiments[s], senseWeight(rank, len(senses)))
		}
		classes = append(classes, fmt.Sprint("spread ", level(mean.good), level(mean.bad)))
		if rating, ok := ratings[entry.Text]; ok {
			classes = append(classes, fmt.Sprint("rated ", math.Trunc(rating/0.7)+0))
		}
		for _, class := range classes {
			lexicon.Add(entry.Text, wordClasses[entry.POS], class)
		}
	}
	return lexicon, nil
}

func sortedEntries(db *wordnet.Database) []wordnet.Entry {
	var entries []wordnet.Entry
	for entry := range db.Senses {
		entries = append(entries, entry)
	}
	slices.SortFunc(entries, func(a, b wordnet.Entry) int {
		return strings.Compare(a.Text+" "+string(a.POS), b.Text+" "+string(b.POS))
	})
	return entries
}

// commonSenses returns an entry's first few senses, leaving out names.
func commonSenses(db *wordnet.Database, entry wordnet.Entry) []*wordnet.Synset {
	const most = 4
	senses := slices.DeleteFunc(slices.Clone(db.Senses[entry]), func(s *wordnet.Synset) bool { return !slices.Contains(s.Words, entry.Text) })
	return senses[:min(len(senses), most)]
}

// senseWeight shares 1 among n senses, each getting half as much as the one before.
func senseWeight(rank, n int) float64 { return math.Ldexp(1, n-1-rank) / (math.Ldexp(1, n) - 1) }

// meanings names the broad class of each sense, and narrower classes of the first two.
func meanings(senses []*wordnet.Synset) []string {
	classes := []string{"first " + senses[0].Class}
	for rank, s := range senses {
		if s.Class != senses[0].Class {
			classes = append(classes, "also "+s.Class)
		}
		if rank >= 2 {
			continue
		}
		switch line := ancestors(s); s.ID.POS {
		case wordnet.Noun:
			for _, depth := range []int{5, 7} {
				classes = append(classes, fmt.Sprint(line[min(depth, len(line)-1)].ID))
			}
		case wordnet.Verb:
			classes = append(classes, fmt.Sprint(line[min(1, len(line)-1)].ID))
		default:
			classes = append(classes, fmt.Sprint(clusterHead(s).ID))
		}
	}
	slices.Sort(classes)
	return slices.Compact(classes)
}

// ancestors returns a line of hypernyms, from the top down to s.
func ancestors(s *wordnet.Synset) []*wordnet.Synset {
	line := []*wordnet.Synset{s}
	for len(s.Links[wordnet.Hypernym]) > 0 && !slices.Contains(line, s.Links[wordnet.Hypernym][0]) {
		s = s.Links[wordnet.Hypernym][0]
		line = append(line, s)
	}
	slices.Reverse(line)
	return line
}

// clusterHead returns the plain adjective that an adjective or an adverb is like: "wet" for "soggily".
func clusterHead(s *wordnet.Synset) *wordnet.Synset {
	if adjectives := s.Links[wordnet.Pertainym]; s.ID.POS == wordnet.Adverb && len(adjectives) > 0 {
		s = adjectives[0]
	}
	if s.Satellite {
		return s.Links[wordnet.SimilarTo][0]
	}
	return s
}

// readVADER returns each word's mean rating, from -4 to 4.
func readVADER() (map[string]float64, error) {
	text, err := textio.ReadFile(filepath.Join(*shared, "data", "lexicon", "vader-lexicon.tsv.gz"))
	if err != nil {
		return nil, err
	}
	ratings := map[string]float64{}
	for line := range strings.Lines(text) {
		word, rest, _ := strings.Cut(line, "\t")
		mean, _, _ := strings.Cut(rest, "\t")
		if ratings[word], err = strconv.ParseFloat(mean, 64); err != nil {
			return nil, fmt.Errorf("VADER's rating of %q: %w", word, err)
		}
	}
	return ratings, nil
}

// A sentiment is how far something leans to each side, from 0 to 1.
type sentiment struct{ good, bad float64 }

func (s sentiment) plus(other sentiment, weight float64) sentiment {
	return sentiment{s.good + weight*other.good, s.bad + weight*other.bad}
}

func (s sentiment) opposite() sentiment { return sentiment{s.bad, s.good} }

// level puts a leaning in one of five classes.
func level(x float64) int {
	n, _ := slices.BinarySearch([]float64{0.03, 0.1, 0.22, 0.45}, x)
	return n
}

func wordSentiment(word string, ratings map[string]float64) sentiment {
	const strong = 2 // a VADER rating
	sign := float64(english.Polarity(word))
	if sign == 0 {
		sign = max(min(ratings[word]/strong, 1), -1) / 2
	}
	return sentiment{max(sign, 0), max(-sign, 0)}
}

var negators = []string{"not", "no", "without", "lacking", "lack", "free", "devoid", "deficient"}

// ownSentiment is what a synset's words and its definition say.
func ownSentiment(s *wordnet.Synset, ratings map[string]float64) sentiment {
	var words, definition sentiment
	for _, word := range s.Words {
		words = words.plus(wordSentiment(word, ratings), 1/float64(len(s.Words)))
	}
	for clause := range strings.SplitSeq(s.Definition, ";") {
		negated := false
		for word := range english.Words(clause) {
			if slices.Contains(negators, word) {
				negated = true
			} else if found := wordSentiment(word, ratings); negated {
				definition = definition.plus(found.opposite(), 1)
			} else {
				definition = definition.plus(found, 1)
			}
		}
	}
	return sentiment{}.plus(words, 0.5).plus(definition, 0.5/max(definition.good+definition.bad, 1))
}

// spreadSentiment lets each synset take on some of the sentiment of those that it is linked to.
func spreadSentiment(db *wordnet.Database, ratings map[string]float64) map[*wordnet.Synset]sentiment {
	const rounds = 3
	own := map[*wordnet.Synset]sentiment{}
	for _, s := range db.Synsets {
		own[s] = ownSentiment(s, ratings)
	}
	current := own
	for range rounds {
		next := map[*wordnet.Synset]sentiment{}
		for _, s := range db.Synsets {
			var around sentiment
			n := 0
			for _, symbol := range []string{wordnet.SimilarTo, wordnet.SeeAlso, wordnet.Derivation, wordnet.Pertainym, wordnet.Hypernym} {
				for _, other := range s.Links[symbol] {
					around, n = around.plus(current[other], 1), n+1
				}
			}
			for _, other := range s.Links[wordnet.Antonym] {
				around, n = around.plus(current[other].opposite(), 1), n+1
			}
			next[s] = sentiment{}.plus(own[s], 0.5).plus(around, 0.5/float64(max(n, 1)))
		}
		current = next
	}
	return current
}
