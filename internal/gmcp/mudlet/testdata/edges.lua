-- What an ordinary session does not reach: hostile names, crowds, mazes, resizing
-- and removal.

local fake = require("testdata.fake")
local expect = fake.expect

local function names_in(globals)
  local names = {}
  for name in pairs(globals) do
    names[#names + 1] = name
  end
  table.sort(names)
  return table.concat(names, " ")
end

local function list(location, items)
  fake.receive("Char.Items.List", { location = location, items = items })
  fake.outbox = {}
  fake.run_timers()
end

local function stock_walk() end
doSpeedWalk = stock_walk
local globals = names_in(_G)

-- A profile loads before any GMCP, and runs its scripts more than once.
fake.install()
fake.install()
fake.run_timers()
expect(fake.text("inv"), "Carried\n  nothing\n")

do -- The panes fill the border without overlap, at any size.
  for _, size in ipairs({ { 1500, 900 }, { 3840, 2160 }, { 640, 480 } }) do
    fake.size = size
    fake.raise("sysWindowResizeEvent")
    local bottom = 0
    for _, name in ipairs({ "mapper", "oxidus.track", "oxidus.status", "oxidus.inv", "oxidus.room", "oxidus.chat" }) do
      local pane = fake.windows[name]
      assert(pane.y >= bottom and pane.height > 0 and pane.x >= size[1] - fake.border, name)
      expect(pane.x + pane.width, size[1])
      bottom = pane.y + pane.height
    end
    expect(bottom, size[2])
  end
  fake.size = { 0, 0 } -- a profile in a hidden tab
  fake.raise("sysWindowResizeEvent")
  fake.size = { 1500, 900 }
  fake.raise("sysWindowResizeEvent")
end

do -- A world without mass has no figures, and an overloaded gauge stops at full.
  fake.receive("Char.Status", { name = "Ada", wealth = { gold = 9e15, tin = 0 } })
  expect(fake.text("status"), "Ada\nWealth: 9000000000000000 gold\n")
  expect(fake.windows["oxidus.bar"].width, 0)
  fake.receive("Char.Status", { fill = 3, capacity = 0, unit = "lb" })
  expect(fake.windows["oxidus.bar"].width, 500)
  fake.receive("Char.Status", { fill = 0 })
  expect(fake.windows["oxidus.bar"].width, 0)
end

do -- Names and speech are neither tags nor HTML nor Lua.
  local hostile = [=[<red><img src=x> &amp; %s %1 ]] ") os.exit(9) --]=]
  list("inv", {
    { id = "a", name = hostile, attrib = "ct", state = "open" },
    { id = '") os.exit(9) --', name = "a pin", attrib = "t" },
  })
  expect(fake.text("inv"), "Carried\n  " .. hostile .. "\n  a pin\n")
  fake.outbox = {}
  fake.click("inv", hostile, "Look")
  fake.click("inv", "a pin", "Put in " .. hostile:gsub("[<>&]", ""))
  expect(table.concat(fake.outbox, "\n"), 'line look #a\nline put #") os.exit(9) -- in #a')
  fake.receive("Comm.Channel.Text", { channel = hostile, talker = hostile, text = hostile })
  expect(fake.text("chat"), "TIME " .. hostile .. "\n")
end

do -- A crowded room costs few requests and rows, and the rest can be asked for.
  local crates = {}
  for i = 1, 2000 do
    crates[i] = { id = "c" .. i, name = "crate " .. i, attrib = "c", state = "open" }
  end
  list("room", crates)
  expect(#fake.outbox, 10)
  expect(fake.text("room"):match("[^\n]*\n[^\n]*\n$"), "  crate 200 (contents not listed)\n  and 1800 more\n")
  fake.outbox = {}
  fake.click("room", "crate 50", "List its contents")
  fake.run_timers()
  expect(table.concat(fake.outbox, "\n"), 'gmcp Char.Items.Contents "c50"')

  fake.raise("sysDisconnectionEvent")
  fake.run_timers()
  expect(fake.text("room"), "Here\n  nothing\n")
end

do -- Rooms without coordinates are laid out by the way to them, and never overlap.
  local function arrive(num, exits, doors)
    local info = { num = num, name = "M" .. num, area = " Maze ", light = "lit", exits = exits, doors = doors }
    fake.receive("Room.Info", info)
  end
  arrive(1, { n = 2, crack = 3 }, { crack = { status = 2 } })
  arrive(2, { s = 3 })
  arrive(3, { out = 1, e = 3 })
  expect(fake.describe(fake.rooms[1]), "M1 (0,0,0): crack>M3/2 n>M2")
  expect(fake.describe(fake.rooms[2]), "M2 (0,1,0): s>M3")
  expect(fake.describe(fake.rooms[3]), "M3 (0,-1,0): e>M3 out>M1")

  arrive(1, { n = 2 }) -- a builder has walled up the crack
  expect(fake.describe(fake.rooms[1]), "M1 (0,0,0): n>M2")
  expect(next(fake.rooms[1].doors), nil)
end

do -- Removal leaves only the map; another package's removal changes nothing.
  fake.raise("sysUninstallPackage", "another")
  expect(fake.windows["oxidus.chat"].shown, true)
  fake.receive("Char.Items.List", { location = "inv", items = {} }) -- a redraw is due
  fake.raise("sysUninstallPackage", "oxidus")
  expect(names_in(_G), globals)
  expect(next(fake.handlers), nil)
  expect(next(fake.timers), nil)
  expect(fake.border, 0)
  expect(doSpeedWalk, stock_walk)
  expect(mudlet.mapper_script, nil)
  for name, pane in pairs(fake.windows) do
    assert(not pane.shown, name)
  end
end

do -- A new version takes over, here beside the player's own map window.
  fake.has_map_window = true
  fake.install()
  expect(fake.windows["oxidus.track"].y, 0)
  expect(fake.windows["oxidus.chat"].shown, true)
  expect(fake.here.name, "M1")
end
