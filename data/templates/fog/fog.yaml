# A maze. Every room looks alike, and only the nose tells which way is right. No sky shows in
# here, so the rooms are not `outdoors`.
zone: {name: The Fog, layout: none, tidy: 1h}

rooms:
  edge:
    short: In the Fog
    light: room
    terrain: marsh
    long: >
      White above, white below, and every way looks like every other.
      <sense channel="smell">Peat smoke comes on the air from the east.</sense>
    exits:
      north: &astray {to: edge, one_way: true, long: 'Fog. <sense channel="smell">Only mud.</sense>'}
      east: {to: deep, one_way: true, long: &smoke 'Fog. <sense channel="smell">Peat smoke.</sense>'}
      south: {to: marsh/far-bank, one_way: true}
      west: *astray

  deep:
    extends: edge
    long: >
      White above, white below, and every way looks like every other.
      <sense channel="smell">The smoke is stronger now, and comes from the north.</sense>
    exits:
      north: {to: deeper, one_way: true, long: *smoke}
      east: *astray
      south: *astray
      west: *astray

  deeper:
    extends: edge
    long: >
      White above, white below, and every way looks like every other.
      <sense channel="smell">Smoke, and now bacon too. It comes from the west.</sense>
    exits:
      north: *astray
      east: *astray
      south: *astray
      west: {to: thinning, one_way: true, long: *smoke}

  thinning:
    extends: edge
    long: >
      The fog is yellower here, and something tall makes a shadow in it to the north.
      <sense channel="smell">The smoke is thick enough to make you cough.</sense>
    exits:
      north: {to: abbey/gate, one_way: true}
      south: *astray
