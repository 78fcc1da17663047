"""Print how many words a CPU second spaCy parses. Each line of standard input is a text."""

import sys
import time

import spacy


def main() -> None:
    texts: list[str] = sys.stdin.read().splitlines()
    # Only what our parser does too: tokens, sentences, tags and the parse.
    nlp = spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer", "attribute_ruler"])
    list(nlp.pipe(texts[:10]))
    start: float = time.process_time()
    for _ in nlp.pipe(texts, batch_size=32):
        pass
    print(sum(len(text.split()) for text in texts) / (time.process_time() - start))


main()
