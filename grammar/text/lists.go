package text

import (
	"strings"

	"github.com/phraseloom/phraseloom/internal/wordset"
)

const (
	asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	asciiDigits  = "0123456789"
)

// A wordList holds short lower-case words.
type wordList map[string]bool

func listOf(words string) wordList { return wordList(wordset.Of(words)) }

// has reports whether the list holds word, whatever its case.
func (l wordList) has(word string) bool {
	var lower [16]byte // longer than any listed word
	if len(word) > len(lower) {
		return false
	}
	for i := range len(word) {
		if lower[i] = word[i]; isUpperASCII(word[i]) {
			lower[i] += 'a' - 'A'
		}
	}
	return l[string(lower[:len(word)])]
}

var (
	// titles come before a name, so their full stop never ends a sentence.
	titles = listOf(`mr mrs ms messrs mme mlle dr drs prof rev capt lt sgt cpl pvt cmdr adm supt
		insp gov sen mt vs v cf viz e.g i.e eg ie attn`)

	// abbreviations keep their full stop, which may also end the sentence.
	abbreviations = listOf(`etc inc corp ltd co bros jr sr esq st ste ave blvd rd ft dept univ assn
		jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri approx appt apt esp
		ext tel ph oz lb lbs yr yrs hr hrs mins vol vols pp ch chap eq ed eds al ibid govt misc
		calif fla ps ph.d lat sq`)

	// nameAbbreviations are ordinary words unless they have a capital.
	nameAbbreviations = listOf(`gen col maj rep reps hon pres fr mon wed sat mar va`)

	// numberAbbreviations are ordinary words unless a number follows.
	numberAbbreviations = listOf(`no nos fig figs p art sec para op ca c long`)

	// boundPrefixes keep the hyphen that follows them.
	boundPrefixes = listOf(`e x anti arch bi co counter cross de eco ex extra hyper inter intra macro
		mega micro mid mini mis multi neo non over pan para post pre pro pseudo psycho quasi re semi
		socio sub super tri ultra un uni vice`)

	// domains end host and file names.
	domains = listOf(`com org net edu gov mil int info biz io uk ca de fr au nz htm html php asp pdf
		doc docx xls xlsx ppt txt csv jpg jpeg gif png zip exe mp3 wpd`)

	// clitics follow an apostrophe.
	clitics = listOf(`s m d re ve ll`)

	// elisions are words that start with an apostrophe.
	elisions = listOf(`em tis twas til cause bout n`)

	// fused holds words that are two tokens, by the length of the second.
	fused = [...]wordList{
		1: listOf(`im hes shes thats theres whats`),
		2: listOf(`dont doesnt didnt cant wont isnt arent wasnt werent hasnt havent hadnt couldnt
			wouldnt shouldnt aint ive youve weve theyve youre theyre youll theyll gonna wanna gotta
			outta lemme gimme`),
		3: listOf(`cannot`),
	}

	// units are split from the number before them.
	units = listOf(`am pm k m mm cm km kg g mg ml oz lb lbs ft in mph gb mb kb tb mhz ghz hz mp hr
		hrs min mins sec yr yrs day days week weeks month months year years hours minutes x`)

	// openers are words that, with a capital, most likely start a sentence.
	openers = listOf(`the this that these those there here it its he she we they you my our your his
		her their a an if when while what why how where who which but and so also however please
		thanks thank let do does did is are was can could would will in on at as for after since
		although because not no yes all some any just very then now i`)

	emoticons = strings.Fields(`:-) :-( ;-) :-D :-P :-p :-/ :'( :) :( ;) :D :P :p :/ =) =( =D ^_^ ^^ -_- <3`)
)
