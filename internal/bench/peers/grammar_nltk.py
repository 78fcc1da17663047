"""Print NLTK's rate per CPU second at one job. Standard input holds one tree a line.

    read COPIES      trees read into a list, from that many copies of the input
    induce COPIES    trees that a PCFG is induced from
    viterbi COUNT    sentences parsed: those of the last COUNT trees, by the grammar of the others
"""

import sys
import time

from nltk import PCFG, Nonterminal, Tree, ViterbiParser, induce_pcfg


def induce(trees: list[Tree]) -> PCFG:
    return induce_pcfg(Nonterminal("ROOT"), (rule for tree in trees for rule in tree.productions()))


def read_rate(lines: list[str], copies: int) -> float:
    start: float = time.process_time()
    trees: list[Tree] = [Tree.fromstring(line) for line in lines * copies]
    return len(trees) / (time.process_time() - start)


def induce_rate(lines: list[str], copies: int) -> float:
    trees: list[Tree] = [Tree.fromstring(line) for line in lines] * copies
    start: float = time.process_time()
    induce(trees)
    return len(trees) / (time.process_time() - start)


def viterbi_rate(lines: list[str], count: int) -> float:
    trees: list[Tree] = [Tree.fromstring(line) for line in lines]
    parser = ViterbiParser(induce(trees[:-count]))
    start: float = time.process_time()
    for tree in trees[-count:]:
        next(parser.parse(tree.leaves()))
    return count / (time.process_time() - start)


job = {"read": read_rate, "induce": induce_rate, "viterbi": viterbi_rate}[sys.argv[1]]
print(job(sys.stdin.read().splitlines(), int(sys.argv[2])))
