reviews: 10000
features:
  - name: screen
    probability: 0.7
    adjectives:
      - {word: bright, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: sharp, probability: 0.3, polarity: positive}
      - {word: dim, probability: 0.2, polarity: negative}
      - {word: gorgeous, probability: 0.1, polarity: positive}
  - name: battery life
    probability: 0.6
    adjectives:
      - {word: long, probability: 0.3, polarity: positive}
      - {word: excellent, probability: 0.2, polarity: positive}
      - {word: short, probability: 0.3, polarity: negative}
      - {word: terrible, probability: 0.2, polarity: negative}
  - name: buttons
    probability: 0.3
    adjectives:
      - {word: responsive, probability: 0.6, polarity: positive, negated: 0.25}
      - {word: stiff, probability: 0.4, polarity: negative}
  - name: software
    probability: 0.4
    adjectives:
      - {word: intuitive, probability: 0.4, polarity: positive, negated: 0.2}
      - {word: buggy, probability: 0.4, polarity: negative}
      - {word: slow, probability: 0.2, polarity: negative}
  - name: price
    probability: 0.5
    adjectives:
      - {word: reasonable, probability: 0.6, polarity: positive}
      - {word: high, probability: 0.4, polarity: negative}
  - name: charger
    probability: 0.15
    adjectives:
      - {word: broken, probability: 0.3, polarity: negative}
      - {word: flimsy, probability: 0.4, polarity: negative}
      - {word: compact, probability: 0.3, polarity: positive}
