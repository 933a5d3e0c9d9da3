zone: {name: The Arena}

rooms:
  shrine:
    short: The Shrine
    exits: {north: pit1, northeast: pit2, east: pit3, southeast: pit4, south: pit5, southwest: pit6, west: pit7, northwest: pit8}
  pit1:
    short: A Pit
    bank: true
    lockers: {rent: 0}
    starts_quest: [first, second, third, fourth, fifth]
    contents: [ogre]
  pit2: {extends: pit1}
  pit3: {extends: pit1}
  pit4: {extends: pit1}
  pit5: {extends: pit1}
  pit6: {extends: pit1}
  pit7: {extends: pit1}
  pit8: {extends: pit1}

things:
  gladiator: {living: true, capacity: 1000 kg, contents: [{thing: coin, count: 100}, ruby, ruby, knife]}
  # Its level keeps its worth the same to anyone.
  rat: {short: a rat, living: true, level: 100, experience: 4, loot: [{thing: coin, count: 2}, {thing: tail}]}
  ogre: {short: an ogre, living: true, level: 1}
  coin: {short: a silver coin, mass: 1 g, currency: silver, value: 1}
  tail: {short: a tail, mass: 1 g, stackable: true}
  ruby: {short: a ruby, mass: 2 g}
  knife: {short: a knife, mass: 200 g}
  medal: {short: a medal, mass: 5 g}

quests:
  first: {title: First, steps: [{journal: Hunt., kill: rat, count: 1}], reward: {xp: 7, coins: 5, things: [medal]}}
  second: {title: Second, steps: [{journal: Hunt., kill: rat, count: 3}], reward: {xp: 7, coins: 5, things: [medal]}}
  third: {title: Third, steps: [{journal: Hunt., kill: rat, count: 10}], reward: {xp: 7, coins: 5, things: [medal]}}
  fourth: {title: Fourth, steps: [{journal: Hunt., kill: rat, count: 30}], reward: {xp: 7, coins: 5, things: [medal]}}
  fifth: {title: Fifth, steps: [{journal: Hunt., kill: rat, count: 100}], reward: {xp: 7, coins: 5, things: [medal]}}
