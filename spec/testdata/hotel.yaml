reviews: 1000
product: hotel
features:
  - name: room
    probability: 0.9
    synonyms: [bedroom]
    number: count
    adjectives:
      - {word: small, probability: 0.5, polarity: negative, synonyms: [tiny]}
      - {word: clean, probability: 0.5, polarity: positive, negated: 0.1}
  - name: café
    probability: 0.25
    adjectives:
      - {word: busy, probability: 1}
