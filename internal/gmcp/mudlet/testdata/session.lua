-- Plays the world beside this file with the mouse. What the package sends goes to
-- standard output, and each "flush" is answered by a line of Lua that delivers
-- the server's GMCP.

local fake = require("testdata.fake")
local expect = fake.expect

local function settle()
  repeat
    for _, sent in ipairs(fake.outbox) do
      print(sent)
    end
    fake.outbox = {}
    print("flush")
    io.stdout:flush()
    assert(loadstring("local receive = ... " .. io.read()))(fake.receive)
    fake.run_timers()
  until #fake.outbox == 0
end

local function enter(line)
  send(line, true)
  settle()
end

local function click(pane, name, hint)
  fake.click(pane, name, hint)
  settle()
end

-- The package arrives after the messages of the login.
settle()
fake.install()
settle()
expect(fake.text("status"), "Ada  1 / 20 kg\nWealth: none\n")
expect(fake.text("inv"), "Carried\n  a canvas sack  0 / 5 kg\n")
expect(fake.text("room"), [[
Here
  a pine locker  ? / 50 kg (closed)
  a bench
    a coil of rope (on top)
  12 silver groats
]])
local store = fake.here
expect(fake.describe(store), "The Net Store (0,0,0): down>?/1 e>?/2")

click("room", "a pine locker", "Open")
click("room", "12 silver groats", "Get")
click("room", "a coil of rope", "Get")
expect(fake.text("room"), "Here\n  a pine locker  0.25 / 50 kg\n    a wool cap\n  a bench\n")
click("room", "a wool cap", "Get")
click("inv", "a wool cap", "Wear")
click("inv", "a coil of rope", "Put in a canvas sack")
expect(fake.text("inv"), [[
Carried
  a canvas sack  4 / 5 kg
    a coil of rope
  12 silver groats
  a wool cap (worn)
]])
expect(fake.text("status"), "Ada  5.31 / 20 kg\nWealth: 12 silver\n")
expect(fake.windows["oxidus.bar"].width, math.floor(500 * 5.31 / 20))

click("inv", "a wool cap", "Remove")
click("inv", "a wool cap", "Drop")
click("inv", "a canvas sack", "Close")
expect(fake.text("inv"), "Carried\n  a canvas sack  4 / 5 kg (closed)\n  12 silver groats\n")
click("inv", "a canvas sack", "Open")
expect(fake.text("inv"), "Carried\n  a canvas sack  4 / 5 kg\n    a coil of rope\n  12 silver groats\n")

enter("say <red>Fair winds & <b>tides</b>")
expect(fake.text("chat"), 'TIME You say, "<red>Fair winds & <b>tides</b>"\n')

-- The dark takes nothing off the map.
enter("down")
enter("close hatch")
expect(gmcp.Room.Info.light, "black")
expect(fake.describe(fake.here), "The Hold (0,0,-1): up>The Net Store/1")
enter("open hatch")
enter("up")

enter("open east")
enter("east")
local jetty = fake.here
enter("plank")
local barge = fake.here
expect(fake.text("room"), "Here\n  nothing\n")
expect(fake.describe(store), "The Net Store (0,0,0): down>The Hold/1 e>The Jetty/1")
expect(fake.describe(jetty), "The Jetty (1,0,0): plank>The Barge w>The Net Store/1")
enter("plank")
enter("close west")
expect(fake.describe(jetty), "The Jetty (1,0,0): plank>The Barge w>The Net Store/2")
enter("plank")

-- A double click on the store walks back, through the gate.
speedWalkDir, speedWalkPath = { "plank", "w" }, { tostring(barge.special.plank), tostring(jetty.exits.w) }
doSpeedWalk()
settle()
expect(fake.here, store)
expect(fake.text("room"), "Here\n  a pine locker  0 / 50 kg\n  a bench\n  a wool cap\n")
