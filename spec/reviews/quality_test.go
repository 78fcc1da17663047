package reviews

import (
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/internal/classify"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
)

func TestQualityOfLearnedModels(t *testing.T) {
	models := map[string]*Model{}
	for domain, file := range map[string]string{"hotels": "hotels-tripadvisor", "electronics": "electronics-amazon", "films": "movies-amazon"} {
		models[domain] = must(learn(testenv.SharedText(t, "data/reviews/raw/"+file+".txt.gz")))
		s := readSpec(domain, 10_000)
		shapes, sentences := map[string]bool{}, 0
		for r := range must(models[domain].Generator(s, Options{Seed: 1})).All() {
			if err := checkLabels(s, r); err != nil {
				t.Fatal(domain, err)
			}
			for _, span := range r.Sentences {
				if len(r.Opinions) > 0 && span.End > r.Opinions[0].FeatureSpan.Start && sentences < 10_000 {
					shapes[strings.Join(outsideSlots(r, span), " ")], sentences = true, sentences+1
				}
			}
		}
		distinct := float64(len(shapes)) / float64(sentences)
		if t.Logf("%s: distinct %.3f", domain, distinct); distinct < 0.7 {
			t.Errorf("%s: too little variety", domain)
		}
	}

	// One spec for all, so that only the frames and filler can tell the domains apart.
	s := must(spec.ReadFile("testdata/any.yaml"))
	each := func(seed uint64, visit func(domain string, words []string)) {
		for domain, m := range models {
			for r := range must(m.Generator(s, Options{Seed: seed})).All() {
				visit(domain, outsideSlots(r, spec.Span{End: len(r.Text)}))
			}
		}
	}
	var classifier classify.Classifier
	each(1, classifier.Add)
	right := 0
	each(2, func(domain string, words []string) {
		if classifier.Classify(words) == domain {
			right++
		}
	})
	accuracy := float64(right) / float64(len(models)*s.Reviews)
	if t.Logf("domain named for %.3f of reviews", accuracy); accuracy < 0.8 {
		t.Error("the domains read too much alike")
	}
}
