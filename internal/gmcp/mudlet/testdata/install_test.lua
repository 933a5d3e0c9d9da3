-- Installing, upgrading and removing the package.

local fake = require("testdata.fake")
local expect, windows, raise = fake.expect, fake.windows, fake.events.raise

local function global_names()
  local names = {}
  for name in pairs(_G) do
    names[#names + 1] = name
  end
  table.sort(names)
  return table.concat(names, " ")
end

local function stock_walk() end
doSpeedWalk = stock_walk
local globals = global_names()

do -- It types nothing at a login prompt, even when its scripts are run twice.
  fake.load()
  fake.install()
  fake.events.run_timers()
  assert(not fake.sent():find("line "))
end

do -- Removal leaves only the map; another package's removal changes nothing.
  raise("sysUninstallPackage", "another")
  expect(windows.all["oxidus.carried"].shown, true)
  fake.events.receive("Char.Items.List", { location = "inv", items = {} }) -- a redraw is due
  raise("sysUninstallPackage", "oxidus")
  expect(global_names(), globals)
  expect(next(fake.events.handlers), nil)
  expect(next(fake.events.timers), nil)
  expect(windows.border, 0)
  expect(doSpeedWalk, stock_walk)
  expect(next(mudlet), nil)
  for name, window in pairs(windows.all) do
    assert(not window.shown, name)
  end
end

do -- A new version takes over in play, here beside the player's own map window.
  windows.has_map_window = true
  fake.map.user_data = {}
  fake.map.settings.mapperPanelVisible = true
  fake.input.line = "correct horse"
  fake.receive("Client.GUI", {})
  fake.install()
  expect(fake.input.line, "")
  expect(windows.all["oxidus.here.glass"].y, 0)
  expect(fake.map.settings.mapperPanelVisible, true)
  expect(windows.all["oxidus.carried"].shown, true)
  expect(fake.sent(), [[
gmcp Char.Status
gmcp Room.Info
gmcp Room.Players
gmcp Char.Items.Inv
gmcp Char.Items.Room
gmcp Char.Vitals
gmcp Char.Map {"after":0}
line look]])
end

do -- It adds nothing to a draft that the login took up again.
  raise("sysUninstallPackage", "oxidus")
  fake.receive("Char.Editor.Open", {})
  fake.install()
  assert(not fake.sent():find("line "))
  raise("sysUninstallPackage", "oxidus")
  fake.input.enter("look")
  expect(fake.sent(), "line look")

  fake.install()
  fake.receive("Char.Editor.Close")
  fake.install()
  expect(oxidus.editor.is_open(), false)
end
