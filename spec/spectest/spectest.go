// Package spectest checks that an implementation of [spec.Extractor] keeps its contract.
package spectest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
)

// awkward are texts on which extractors tend to fail. None needs to give an opinion.
var awkward = []string{
	"", " \n", "?!...", "not", "Small", "部屋は狭かった。", "The room was small.",
	"The staff weren't friendly,\r\nbut the <b>pool</b> was clean & quiet",
	strings.Repeat("the room was small and ", 200),
}

// prefix makes offsets in bytes differ from those in characters, and from those in the text once
// its case is changed.
const prefix = "İzmir’s café 😀. "

// TestExtractor runs an extractor on the texts, in each of which it must find an opinion, on
// variants of them, and on awkward texts of its own. It returns an error that lists every breach of
// the contract of [spec.Extractor]:
//
//   - It neither fails nor panics.
//   - Each opinion has a feature and an adjective, and any polarity and confidence are in range.
//   - Any span is in bytes, fits the text and holds the words given for it.
//   - The same text gives the same opinions, whatever came before it.
//   - A result does not change after it is returned.
//   - With a cancelled context it returns the context's error, or else its full result.
//
// It does not judge whether the opinions are right; [spec.Score] does that.
func TestExtractor(ctx context.Context, extractor spec.Extractor, texts ...string) error {
	if extractor == nil {
		return errors.New("the extractor is nil")
	}
	if len(texts) == 0 {
		return errors.New("give at least one text in which the extractor finds an opinion")
	}
	all := slices.Concat(texts, awkward)
	for _, text := range texts {
		all = append(all, prefix+text)
	}
	var breaches []error
	report := func(text string, err error) {
		if err != nil {
			breaches = append(breaches, fmt.Errorf("on %.60q: %w", text, err))
		}
	}
	var results []result
	for i, text := range all {
		opinions, err := extract(ctx, extractor, text)
		if err == nil {
			results = append(results, result{text, opinions, slices.Clone(opinions)})
			err = checkOpinions(text, opinions)
		}
		if err == nil && i < len(texts) && len(opinions) == 0 {
			err = errors.New("it finds no opinion")
		}
		report(text, err)
	}
	for _, r := range results {
		if !slices.Equal(r.returned, r.copied) {
			report(r.text, errors.New("a later call changed the result"))
		}
	}
	for _, r := range slices.Backward(results) {
		report(r.text, r.checkAgain(ctx, extractor))
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return errors.Join(breaches...)
}

// A result is what an extractor first gave for a text.
type result struct {
	text             string
	returned, copied []spec.Opinion
}

func (r result) checkAgain(ctx context.Context, extractor spec.Extractor) error {
	again, err := extract(ctx, extractor, r.text)
	if err != nil {
		return err
	}
	if !slices.Equal(again, r.copied) {
		return fmt.Errorf("it gives %v, and then other opinions: %v", r.copied, again)
	}
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	again, err = extract(cancelled, extractor, r.text)
	switch {
	case err != nil && !errors.Is(err, context.Canceled):
		return fmt.Errorf("when cancelled, its error is not the context's: %w", err)
	case err == nil && !slices.Equal(again, r.copied):
		return errors.New("when cancelled, it gives other opinions and no error")
	}
	return nil
}

func extract(ctx context.Context, extractor spec.Extractor, text string) (opinions []spec.Opinion, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it panics: %v", cause)
		}
	}()
	return extractor.Extract(ctx, text)
}

// checkOpinions checks each opinion, and then lets the writer and the reader of labels check the rest.
func checkOpinions(text string, opinions []spec.Opinion) error {
	for _, o := range opinions {
		if strings.TrimSpace(o.Feature) == "" || strings.TrimSpace(o.Adjective) == "" {
			return fmt.Errorf("%q needs both a feature and an adjective", o)
		}
		if err := errors.Join(checkSpan(text, o.FeatureSpan, o.FeatureText), checkSpan(text, o.AdjectiveSpan, o.AdjectiveText)); err != nil {
			return fmt.Errorf("%q: %w", o, err)
		}
	}
	var file bytes.Buffer
	if err := spec.JSONL.Write(&file, slices.Values([]spec.Review{{Text: text, Opinions: opinions}})); err != nil {
		return errors.Unwrap(err)
	}
	for _, err := range spec.JSONL.Read(&file) {
		if err != nil {
			return errors.Unwrap(err)
		}
	}
	return nil
}

func checkSpan(text string, span spec.Span, words string) error {
	if span == (spec.Span{}) || span.Within(spec.Span{End: len(text)}) && (words == "" || span.Of(text) == words) {
		return nil
	}
	return fmt.Errorf("the span %v does not hold %q; spans count bytes of the text as it was given", span, words)
}
