reviews: 2000
features:
  - {name: quality, probability: 0.6, adjectives: [{word: good, probability: 0.6, polarity: positive, negated: 0.1}, {word: poor, probability: 0.4, polarity: negative}]}
  - {name: price, probability: 0.5, adjectives: [{word: fair, probability: 0.5, polarity: positive}, {word: high, probability: 0.5, polarity: negative}]}
  - {name: design, probability: 0.4, adjectives: [{word: elegant, probability: 0.5, polarity: positive}, {word: dated, probability: 0.5, polarity: negative}]}
  - {name: sound, probability: 0.3, adjectives: [{word: clear, probability: 0.7, polarity: positive}, {word: harsh, probability: 0.3, polarity: negative}]}
  - {name: colors, probability: 0.2, adjectives: [{word: beautiful, probability: 0.5, polarity: positive}, {word: dull, probability: 0.5, polarity: negative}]}
