-- The package beside Mudlet's generic_mapper, of which this plays the part that matters.

local fake = require("testdata.fake")
local expect = fake.expect

local function load_generic_mapper()
  local theirs = {}
  function theirs.eventHandler(event)
    if event == "mapOpenEvent" then
      send("look", true)
    else
      theirs.configs = {}
    end
  end
  theirs.registeredEvents = {
    registerAnonymousEventHandler("sysLoadEvent", theirs.eventHandler),
    registerAnonymousEventHandler("mapOpenEvent", theirs.eventHandler),
  }
  doSpeedWalk = function() end
  rawset(_G, "map", theirs)
  return theirs
end

local function expect_quiet(theirs)
  fake.raise("mapOpenEvent")
  assert(not table.concat(fake.outbox, "\n"):find("line "), "it typed something")
  assert(theirs.configs, "its aliases have no settings")
  expect(doSpeedWalk, oxidus.map.walk)
end

do -- A profile that has both is opened.
  local theirs = load_generic_mapper()
  fake.install()
  fake.raise("sysLoadEvent")
  expect_quiet(theirs)
end

-- It is updated, and from then on is loaded after the package.
for _, event in ipairs({ "sysInstall", "sysLoadEvent" }) do
  local theirs = load_generic_mapper()
  fake.raise(event)
  expect_quiet(theirs)
end

-- A player's own "map", and their own way of walking, are left alone.
for _, own in ipairs({ "a string", { registeredEvents = { 1000 } } }) do
  local function own_walk() end
  doSpeedWalk = own_walk
  rawset(_G, "map", own)
  fake.raise("sysInstall")
  expect(doSpeedWalk, own_walk)
end
