reviews: 10000
features:
  - name: room
    probability: 90%
    adjectives:
      - {word: small, probability: 0.5, polarity: negative}
      - {word: clean, probability: 0.3, polarity: positive, negated: 0.1}
      - {word: spacious, probability: 0.2, polarity: positive}
  - name: staff
    probability: 60%
    adjectives:
      - {word: friendly, probability: 0.5, polarity: positive}
      - {word: helpful, probability: 0.3, polarity: positive, negated: 0.2}
      - {word: rude, probability: 0.2, polarity: negative}
  - name: breakfast
    probability: 40%
    adjectives:
      - {word: delicious, probability: 0.6, polarity: positive}
      - {word: expensive, probability: 0.4, polarity: negative}
  - name: location
    probability: 40%
    adjectives:
      - {word: convenient, probability: 0.5, polarity: positive, negated: 0.1}
      - {word: excellent, probability: 0.3, polarity: positive}
      - {word: noisy, probability: 0.2, polarity: negative}
  - name: swimming pool
    probability: 25%
    adjectives:
      - {word: clean, probability: 0.6, polarity: positive}
      - {word: crowded, probability: 0.4, polarity: negative}
