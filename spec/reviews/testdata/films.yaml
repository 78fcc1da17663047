reviews: 10000
features:
  - name: plot
    probability: 0.7
    adjectives:
      - {word: predictable, probability: 0.4, polarity: negative}
      - {word: clever, probability: 0.3, polarity: positive}
      - {word: original, probability: 0.3, polarity: positive, negated: 0.3}
  - name: acting
    probability: 0.6
    adjectives:
      - {word: superb, probability: 0.3, polarity: positive}
      - {word: convincing, probability: 0.4, polarity: positive, negated: 0.2}
      - {word: wooden, probability: 0.3, polarity: negative}
  - name: special effects
    probability: 0.4
    adjectives:
      - {word: impressive, probability: 0.5, polarity: positive}
      - {word: stunning, probability: 0.2, polarity: positive}
      - {word: cheesy, probability: 0.3, polarity: negative}
  - name: soundtrack
    probability: 0.3
    adjectives:
      - {word: beautiful, probability: 0.5, polarity: positive}
      - {word: forgettable, probability: 0.5, polarity: negative}
  - name: ending
    probability: 0.4
    adjectives:
      - {word: satisfying, probability: 0.5, polarity: positive, negated: 0.3}
      - {word: abrupt, probability: 0.3, polarity: negative}
      - {word: confusing, probability: 0.2, polarity: negative}
  - name: dialogue
    probability: 0.3
    adjectives:
      - {word: witty, probability: 0.5, polarity: positive}
      - {word: awkward, probability: 0.5, polarity: negative}
