package text

import (
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

const (
	asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	asciiDigits  = "0123456789"
)

var (
	titles              = english.NewList("tokens/title")
	abbreviations       = english.NewList("tokens/abbreviation")
	nameAbbreviations   = english.NewList("tokens/name-abbreviation")
	numberAbbreviations = english.NewList("tokens/number-abbreviation")
	boundPrefixes       = english.NewList("tokens/bound-prefix")
	domains             = english.NewList("tokens/domain")
	elisions            = english.NewList("tokens/elision")
	units               = english.NewList("tokens/unit")
	continuers          = english.NewList("tokens/continuer")
	firmOpeners         = english.NewList("tokens/firm-opener")
	openers             = english.NewList("tokens/opener")
	clitics             = english.NewList("tokens/clitic")
	fused               = english.NewList("tokens/fused")

	emoticons = strings.Fields(`:-) :-( ;-) :-D :-P :-p :-/ :'( :) :( ;) :D :P :p :/ =) =( =D ^_^ ^^ -_- <3`)
)
