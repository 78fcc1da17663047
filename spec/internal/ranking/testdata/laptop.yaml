reviews: 1000
product: laptop
features:
  - name: screen
    probability: 0.7
    adjectives:
      - {word: bright, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: sharp, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: dim, probability: 0.3, polarity: negative, negated: 0.1}
  - name: keyboard
    probability: 0.6
    adjectives:
      - {word: comfortable, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: quiet, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: flimsy, probability: 0.3, polarity: negative, negated: 0.1}
  - name: battery life
    probability: 0.5
    adjectives:
      - {word: good, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: long, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: poor, probability: 0.3, polarity: negative, negated: 0.1}
  - name: software
    probability: 0.3
    adjectives:
      - {word: reliable, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: fast, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: slow, probability: 0.3, polarity: negative, negated: 0.1}
  - name: price
    probability: 0.3
    adjectives:
      - {word: reasonable, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: fair, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: high, probability: 0.3, polarity: negative, negated: 0.1}
