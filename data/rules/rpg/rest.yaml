effects:
  resting: {every: 3s, modifies: {hp.regen: 1 per 1s, energy.regen: 1 per 1s}}
  slumbering: {name: sleep, every: 3s, modifies: {hp.regen: 2 per 1s, energy.regen: 2 per 1s}}
  fed: {name: well fed, lasts: 5m, modifies: {hp.regen: 1 per 5s, energy.regen: 1 per 8s}}
