reviews: 1000
product: restaurant
features:
  - name: food
    probability: 0.8
    adjectives:
      - {word: good, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: delicious, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: bland, probability: 0.3, polarity: negative, negated: 0.1}
  - name: service
    probability: 0.6
    adjectives:
      - {word: friendly, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: quick, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: slow, probability: 0.3, polarity: negative, negated: 0.1}
  - name: atmosphere
    probability: 0.4
    adjectives:
      - {word: pleasant, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: cozy, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: noisy, probability: 0.3, polarity: negative, negated: 0.1}
  - name: wine list
    probability: 0.3
    adjectives:
      - {word: extensive, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: interesting, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: expensive, probability: 0.3, polarity: negative, negated: 0.1}
  - name: dessert
    probability: 0.3
    adjectives:
      - {word: tasty, probability: 0.4, polarity: positive, negated: 0.1}
      - {word: fresh, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: dry, probability: 0.3, polarity: negative, negated: 0.1}
