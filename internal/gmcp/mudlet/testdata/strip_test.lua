-- The strip under the story: a world's gauges, stats, effects, time and question.

local fake = require("testdata.fake")
local expect, windows, receive = fake.expect, fake.windows, fake.receive

local CYAN = "100,195,195"

---The stand-in hides the time of day in a pane's text.
local function shows(words)
  local shown = windows.all["oxidus.condition"].text
  assert(shown:find(words, 1, true), shown)
end

local function pass(seconds)
  fake.events.now = fake.events.now + seconds
  fake.events.run_timers()
end

local function expect_no_strip()
  expect(windows.all["oxidus.condition"].shown, false)
  expect(windows.all["oxidus.question"].shown, false)
  expect(windows.bottom_border, 0)
end

local function become_diver()
  receive("Char.Vitals", { breath = 10, maxbreath = 20 })
  receive("Char.Stats", { grit = 3, xp = 9e15 })
  receive("Char.StatNames", {
    { id = "xp", name = "experience" },
    { id = "breath", name = "breath", gauge = true, color = "cyan" },
    { id = "grit", name = "<red>grit" },
    { id = "luck", name = "a stat with no value" },
  })
  receive("World.Time", { day = 3, hour = 8, minute = 0, period = "day", day_seconds = 2880 })
  receive("Char.Effects", { { name = "buoyancy", remaining = 65 }, { name = "a curse" } })
end

local function ask(count)
  local choices = { { label = "diver", about = "Holds breath.", command = "answer 1" } }
  for i = 2, count do
    choices[i] = { label = "<b>cook</b> " .. i, command = "answer " .. i }
  end
  receive("Char.Question", { id = count, text = "Which calling?", required = true, choices = choices })
end

do -- A world that sends none of it leaves the player's own border alone.
  windows.bottom_border = 40
  fake.load()
  receive("Char.StatusVars", {})
  windows.resize(800, 500)
  windows.resize(750, 436)
  expect(windows.bottom_border, 40)
  windows.bottom_border = 0
  expect_no_strip()
end

do -- Stats come in the order of their names, and a bar is filled as far as its gauge.
  become_diver()
  expect(windows.text("condition"), [[
breath                             10/20
Day 3, TT:TT (day)   buoyancy 1m 5s   a curse
experience 9000000000000000   <red>grit 3
]])
  for value, cells in pairs({ [-5] = 0, [0] = 0, [1] = 1, [500] = 20, [999] = 39, [1000] = 40, [2000] = 40 }) do
    receive("Char.Vitals", { breath = value, maxbreath = 1000 })
    expect(#(windows.all["oxidus.condition"].on_background[CYAN] or ""), cells)
  end
end

do -- Effects and the clock run by themselves, and then wait for the server.
  pass(20)
  shows("08:10 (day)   buoyancy 45s ")
  pass(600)
  shows("08:59 (day)   buoyancy 0s ")
  receive("Char.Effects", { { name = "a", remaining = 3725 }, { name = "b", remaining = 90000 } })
  shows("a 1h 2m   b 1d 1h")
  expect(windows.story, "") -- which is all that a screen reader announces
end

do -- A click on a choice sends its command, once.
  ask(2)
  expect(windows.text("question"), [[
Which calling?  An answer is needed.
 1. diver  Holds breath.
 2. <b>cook</b> 2
]])
  fake.sent()
  windows.click("question", "Holds")
  windows.click_again()
  expect(fake.sent(), "line answer 1")
  ask(30)
  windows.turn_wheel("question", 50)
  windows.click("question", "30")
  expect(fake.sent(), "line answer 30")
  ask(20)
  assert(windows.text("question"):find("^Which calling"))
end

do -- A menu stays open, and on top, while the strip changes under it.
  receive("Room.Info", { num = 1, name = "A Hall", exits = {} })
  windows.click("here", "this place")
  local actions = {}
  for i = 1, 22 do
    actions[i] = { label = "Act " .. i, command = "act " .. i }
  end
  receive("Char.Actions", { about = {}, actions = actions })
  ask(2)
  fake.sent()
  windows.click("menu", "Act 22")
  expect(fake.sent(), "line act 22")
end

do -- Twelve gauges fit at any size, under the story and beside the other panes.
  local names, vitals = {}, {}
  local colors = { "bright-red", "#102030", "black", "no such colour" }
  for i = 1, 12 do
    names[i] = { id = "g" .. i, name = i == 2 and ("灯台"):rep(9) or "gauge\n" .. i, gauge = true, color = colors[i] }
    vitals["g" .. i], vitals["maxg" .. i] = i, 12
  end
  receive("Char.StatNames", names)
  receive("Char.Vitals", vitals)
  expect(windows.text("condition"):match("^.-\n"), "gauge 1        1/12 灯台灯台灯台…  2/12 gauge 3        3/12\n")
  shows("gauge 12      12/12")
  for _, size in ipairs({ { 1920, 966 }, { 3840, 2046 }, { 1920, 250 }, { 400, 320 }, { 320, 150 }, { 750, 436 } }) do
    windows.resize(size[1], size[2])
    local upper, lower = windows.all["oxidus.question.glass"], windows.all["oxidus.condition.glass"]
    assert(windows.text("question"):find("^Which") and windows.text("condition"):find("^gauge 1"))
    assert(upper.y >= size[2] - windows.bottom_border and upper.y + upper.height <= lower.y)
    expect(lower.y + lower.height, size[2])
    expect(lower.width, size[1] - windows.border)
  end
  windows.resize(0, 0) -- a profile in a hidden tab
  windows.resize(750, 436)
end

do -- The strip goes with the empty forms, a new login, the link, or the package.
  for _, message in ipairs({ "Char.StatNames", "Char.Effects", "World.Time", "Char.Question" }) do
    receive(message, {})
  end
  expect_no_strip()
  for _, event in ipairs({ "gmcp.Char.StatusVars", "sysDisconnectionEvent", "sysUninstallPackage" }) do
    become_diver()
    ask(2)
    fake.events.raise(event, event == "sysUninstallPackage" and "oxidus" or event)
    fake.events.run_timers()
    expect_no_strip()
  end
  expect(next(fake.events.timers), nil)
end

do -- A profile that closes does not save the border.
  fake.install()
  become_diver()
  fake.events.raise("sysExitEvent")
  expect(windows.bottom_border, 0)
end
