package cut

import "github.com/phraseloom/phraseloom/internal/english"

var (
	negators     = english.NewList("spec/negators")
	degreeWords  = english.NewList("spec/degree")
	links        = english.NewList("spec/links")
	collectives  = english.NewList("reviews/collective")
	timeNouns    = english.NewList("nouns/time")
	anyProduct   = english.NewList("reviews/any-product")
	vagueNouns   = english.NewList("reviews/vague")
	plainWords   = english.NewList("reviews/plain")
	marks        = english.NewList("reviews/mark")
	timeless     = english.NewList("reviews/timeless")
	pointing     = english.NewList("reviews/pointing")
	writers      = english.NewList("reviews/writers")
	causal       = english.NewList("reviews/causal")
	dangling     = english.NewList("reviews/dangling")
	unasserted   = english.NewList("reviews/unasserted")
	qualifying   = english.NewList("reviews/qualifying")
	explaining   = english.NewList("reviews/explaining")
	troubled     = english.NewList("reviews/troubled")
	circumstance = english.NewList("reviews/circumstance")

	ownDeterminers = english.NewList("reviews/own-determiner")
	locating       = english.NewList("reviews/locating")
	leading        = english.NewList("reviews/leading")
	telling        = english.NewList("reviews/telling")
	linkingNouns   = english.NewList("reviews/linking-noun")
	stating        = english.NewList("reviews/stating")
	having         = english.NewList("reviews/having")
	placing        = english.NewList("reviews/placing")
	doing          = english.NewList("reviews/doing")

	adding      = english.NewList("reviews/adding")
	contrasting = english.NewList("reviews/contrasting")
	conceding   = english.NewList("reviews/conceding")
	closing     = english.NewList("reviews/closing")
	opening     = english.NewList("reviews/opening")

	gradableDegrees = english.NewList("reviews/gradable-degree")
	extremeDegrees  = english.NewList("reviews/extreme-degree")
	negatedDegrees  = english.NewList("reviews/negated-degree")
	frequencies     = english.NewList("reviews/frequency")
	softeners       = english.NewList("reviews/softener")
	comparing       = english.NewList("reviews/comparing-degree")
	needsPlace      = english.NewList("reviews/needs-place")
	excesses        = english.NewList("reviews/excess")

	interchangeable = english.NewList("reviews/interchangeable")
	smallNumbers    = english.NewList("reviews/few")
)

func isNegator(word string) bool { return negators.Has(word) || word == "n't" }
