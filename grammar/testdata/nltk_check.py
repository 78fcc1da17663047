"""Read a grammar with NLTK (argument: pcfg or cfg), and print its rules as NLTK writes them.

With the argument "parse", print instead the log probability of the best parse of each further argument.
"""

import math
import sys

from nltk import CFG, PCFG, ViterbiParser

text: str = sys.stdin.read()
grammar: CFG = CFG.fromstring(text) if sys.argv[1] == "cfg" else PCFG.fromstring(text)
if sys.argv[1] == "parse":
    for sentence in sys.argv[2:]:
        print(math.log(next(ViterbiParser(grammar).parse(sentence.split())).prob()))
else:
    print(*grammar.productions(), sep="\n")
