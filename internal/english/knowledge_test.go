package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/internal/testenv"
)

// reversed keeps offensive words out of the source.
func reversed(words string) string {
	letters := []rune(words)
	slices.Reverse(letters)
	return string(letters)
}

func TestWhatIsKnownOfWords(t *testing.T) {
	offensive := reversed("kcuf gnikcufrehtom tihsllub selohssa s'dratsab ssa-gib yppArc")
	health := `diabetes diabetic diabetics chemo insulin wheelchair wheelchairs pregnant migraines adhd hiv aids
		diagnosed asthma's post-surgery x-rays prozac allergies spondylolisthesis cholecystectomies zorbamycin
		glomerulonephritis hypothyroid`
	for name, c := range map[string]struct {
		is      func(string) bool
		yes, no string
	}{
		"IsOrdinary": {
			IsOrdinary,
			`the a i n't ca 's don't can’t won't it's guests' wifi app apps tv usb ok rooms stayed travelled cleaner
			children well-known non-smoking check-in monday bill rose smith cold doctor laggy o'clock`,
			"jane john patel london hilton xqzt 555 jane's mary-jane a@b.com - " + health + " " + offensive,
		},
		"IsHealth": {IsHealth, health, `cold condition operation doctor virus viruses aid aroma diplomas sympathy
			trophy nostalgia april academia patient treatment pain molly room`},
		"IsBodyPart":  {IsBodyPart, "knee knees feet back stomach's femur", "room area system process screen"},
		"IsOffensive": {IsOffensive, offensive, "class assistant cocktail spices shiitake title analysis bass raccoon japan"},
		"IsPersonalName": {
			IsPersonalName,
			"jane doe roe bill mark rose smith lee nguyen priya mohammed okafor patels jane's o'brien mary-jane josé",
			"room the staff great prices don't hotel good friendly wifi",
		},
		"Judges": {Judges, "small smaller cheap loud loudest great loved recommends rip-off overpriced slowly", "the room stayed blue friend holiday very hardly play no"},
	} {
		for word := range strings.FieldsSeq(strings.ToLower(c.yes)) {
			if !c.is(word) {
				t.Errorf("%s(%q) is false", name, word)
			}
		}
		for _, word := range append(strings.Fields(strings.ToLower(c.no)), "") {
			if c.is(word) {
				t.Errorf("%s(%q) is true", name, word)
			}
		}
	}
}

func TestPolarity(t *testing.T) {
	for want, words := range map[int]string{
		1:  "great friendlier roomy loves recommended gem comfortably cleanest",
		0:  "small cheap loud room the party",
		-1: "dirty noisiest laggy hated crashes letdown rudely " + reversed("yttihs"),
	} {
		for word := range strings.FieldsSeq(words) {
			if got := Polarity(word); got != want {
				t.Errorf("Polarity(%q) = %d, want %d", word, got, want)
			}
		}
	}
}

func TestKindOf(t *testing.T) {
	for want, nouns := range map[string]string{
		"person":  "staff, waiters, cast, customer support agent, Front Desk Staff, lady at the bar, librarian, check in staff",
		"place":   "room, swimming pool, hotel, clinic, lobby, rooms, parking lot, cathedral, room with a view",
		"event":   "stay, concert, check-in, online check in, appointment, guided tour, safari",
		"service": "service, room service, delivery, customer support, housekeeping, parking, WiFi, front desk",
		"thing":   "battery life, screen, price, ease of use, printer, mouse, quality of service, hotel bed, xqzt, ",
	} {
		for noun := range strings.SplitSeq(nouns, ", ") {
			if got := KindOf(noun); got != want {
				t.Errorf("KindOf(%q) = %s, want %s", noun, got, want)
			}
		}
	}
}

// A word that is added to the offensive lists stays in the built ones until they are built again.
func TestBuiltListsHoldNothingOffensive(t *testing.T) {
	for _, list := range []*List{&ordinaryWords, &healthWords, &bodyParts, &personalNames, &positiveWords, &negativeWords, &kinds[0]} {
		if at := slices.IndexFunc(list.All(), IsOffensive); at >= 0 {
			t.Errorf("the list %s has an offensive item, number %d", list.name, at)
		}
	}
}

func TestQualityOrdinaryWordsCoverReviews(t *testing.T) {
	for _, corpus := range []string{"hotels-tripadvisor", "electronics-amazon", "movies-amazon"} {
		ordinary, all := 0, 0
		for word := range Words(testenv.SharedText(t, "data/reviews/raw/"+corpus+".txt.gz")) {
			if word == strings.ToLower(word) && !strings.ContainsAny(word, "0123456789") {
				if all++; IsOrdinary(word) {
					ordinary++
				}
			}
		}
		share := 100 * float64(ordinary) / float64(all)
		if t.Logf("%s: %.2f%% of %d lower-case words are ordinary", corpus, share, all); share < 97 {
			t.Error("too few")
		}
	}
}

func TestQualityOpinionWords(t *testing.T) {
	oneWord := regexp.MustCompile(`\], \[(\d+)\], '(POS|NEG)'`)
	var all, judging, signed, right float64
	for _, set := range []string{"14res", "16res", "14lap"} {
		for line := range strings.Lines(testenv.SharedText(t, "data/reviews/gold/aste-"+set+"-dev.txt")) {
			sentence, labels, _ := strings.Cut(line, "####")
			for _, label := range oneWord.FindAllStringSubmatch(labels, -1) {
				at, _ := strconv.Atoi(label[1])
				word := Fold(strings.Fields(sentence)[at])
				if all++; Judges(word) {
					judging++
				}
				if sign := Polarity(word); sign != 0 {
					if signed++; sign > 0 == (label[2] == "POS") {
						right++
					}
				}
			}
		}
	}
	t.Logf("of %.0f opinions of one word, %.1f%% judge; %.1f%% have a sign, which is right for %.1f%%", all, 100*judging/all, 100*signed/all, 100*right/signed)
	if judging < 0.85*all || right < 0.93*signed {
		t.Error("too few")
	}
}
