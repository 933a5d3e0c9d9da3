-- A strict stand-in for the part of Mudlet that the package uses, written from
-- Mudlet's source. Where Mudlet would return nil and a warning, this fails.
-- Its annotations are also the API that the type checker knows.

local fake = {
  windows = {},
  rooms = {},
  areas = { ["Default Area"] = -1 },
  handlers = {},
  timers = {},
  outbox = {},
  border = 0,
  size = { 1500, 900 },
  has_map_window = false,
}

---@type table
gmcp = {}
---@type table
mudlet = {}
---@type string[]
speedWalkDir = {}
---@type string[]
speedWalkPath = {}

local last_id = 0
local function new_id()
  last_id = last_id + 1
  return last_id
end

-- Checks arguments against a letter each: string, integer, boolean, function, table.
local function check(letters, ...)
  local types = { s = "string", i = "number", b = "boolean", f = "function", t = "table" }
  assert(select("#", ...) == #letters)
  for i = 1, #letters do
    local letter, value = letters:sub(i, i), select(i, ...)
    if type(value) ~= types[letter] or letter == "i" and (value % 1 ~= 0 or math.abs(value) >= 2 ^ 31) then
      error(("bad argument #%d: %s"):format(i, tostring(value)), 3)
    end
  end
end

local function window(name, kind)
  local found = assert(fake.windows[name], "no such window")
  assert(not kind or found.kind == kind, "the wrong kind of window")
  return found
end

local function room(id)
  return (assert(fake.rooms[id], "no such room"))
end

local function color(...)
  for _, part in ipairs({ ... }) do
    assert(part % 1 == 0 and part >= 0 and part <= 255, "not a colour")
  end
  return table.concat({ ... }, ",")
end

-- Events and timers ----------------------------------------------------------

function fake.raise(event, ...)
  for id = 1, last_id do
    local handler = fake.handlers[id]
    if handler and handler.event == event then
      handler.run(event, ...)
    end
  end
end

-- Stores a message's body, then raises an event for each level of its name.
function fake.receive(name, body)
  local parent, key, events, event = _G, "gmcp", {}, "gmcp"
  for part in name:gmatch("[^.]+") do
    parent[key] = rawget(parent, key) or {}
    parent, key, event = parent[key], part, event .. "." .. part
    events[#events + 1] = event
  end
  if name == "Char.Status" and parent[key] then
    for field, value in pairs(body) do
      parent[key][field] = value
    end
  else
    parent[key] = body
  end
  for _, level in ipairs(events) do
    fake.raise(level, event)
  end
end

function fake.run_timers()
  local due = fake.timers
  fake.timers = {}
  for _, run in pairs(due) do
    run()
  end
end

---@param event string
---@param handler function
---@return integer
function registerAnonymousEventHandler(event, handler)
  check("sf", event, handler)
  local known = " sysWindowResizeEvent sysLoadEvent sysInstall sysUninstallPackage sysDisconnectionEvent mapOpenEvent "
  assert(event:find("^gmcp%.") or known:find(" " .. event .. " ", 1, true), "no such event")
  local id = new_id()
  fake.handlers[id] = { event = event, run = handler }
  return id
end

---@param id integer
function killAnonymousEventHandler(id)
  assert(fake.handlers[id], "no such handler")
  fake.handlers[id] = nil
end

---@param seconds number
---@param run function
---@return integer
function tempTimer(seconds, run)
  check("f", run)
  assert(seconds >= 0)
  local id = new_id()
  fake.timers[id] = run
  return id
end

---@param id integer
function killTimer(id)
  assert(fake.timers[id], "no such timer")
  fake.timers[id] = nil
end

---@param command string
---@param shown boolean
function send(command, shown)
  check("sb", command, shown)
  table.insert(fake.outbox, "line " .. command)
end

---@param message string
function sendGMCP(message)
  check("s", message)
  table.insert(fake.outbox, "gmcp " .. message)
end

-- Windows --------------------------------------------------------------------

local function create(kind, name, ...)
  check("siiii", name, ...)
  fake.windows[name] = fake.windows[name] or { kind = kind, shown = true, text = "", links = {} }
end

---@type fun(name: string, x: integer, y: integer, width: integer, height: integer, filled: 0|1)
function createLabel(name, x, y, width, height, filled)
  check("i", filled)
  create("label", name, x, y, width, height)
end

---@type fun(name: string, x: integer, y: integer, width: integer, height: integer)
function createMiniConsole(name, x, y, width, height)
  create("console", name, x, y, width, height)
end

---@type fun(x: integer, y: integer, width: integer, height: integer): boolean?
function createMapper(x, y, width, height)
  check("iiii", x, y, width, height)
  if fake.has_map_window then
    return nil
  end
  local is_first = not fake.windows.mapper
  fake.windows.mapper = { x = x, y = y, width = width, height = height, shown = width > 0 }
  if is_first then
    fake.raise("mapOpenEvent")
  end
  return true
end

---@type fun(name: string, x: number, y: number)
function moveWindow(name, x, y)
  window(name).x, window(name).y = x + 0, y + 0
end

---@type fun(name: string, width: number, height: number)
function resizeWindow(name, width, height)
  assert(width >= 0 and height >= 0)
  window(name).width, window(name).height = width, height
end

---@param name string
function showWindow(name)
  window(name).shown = true
end

---@param name string
function hideWindow(name)
  window(name).shown = false
end

---@return integer, integer
function getMainWindowSize()
  return fake.size[1], fake.size[2]
end

---@return integer
function getBorderRight()
  return fake.border
end

---@param width integer
function setBorderRight(width)
  check("i", width)
  fake.border = width
  fake.raise("sysWindowResizeEvent", fake.size[1] - width, fake.size[2], "main")
end

---@param points integer
---@return integer, integer
function calcFontSize(points)
  check("i", points)
  return points - 2, points + 6
end

---@type fun(name: string, points: integer)
function setMiniConsoleFontSize(name, points)
  check("i", points)
  window(name, "console")
end

---@type fun(name: string, columns: integer)
function setWindowWrap(name, columns)
  check("i", columns)
  assert(columns > 2, "Mudlet hangs on so narrow a wrap")
  window(name, "console").wrap = columns
end

---@param name string
function enableScrollBar(name)
  window(name, "console")
end

---@type fun(name: string, r: integer, g: integer, b: integer, alpha: integer)
function setBackgroundColor(name, r, g, b, alpha)
  window(name).background = color(r, g, b, alpha)
end

---@type fun(name: string, r: integer, g: integer, b: integer)
function setBgColor(name, r, g, b)
  window(name, "console").bg = color(r, g, b)
end

---@type fun(name: string, r: integer, g: integer, b: integer)
function setFgColor(name, r, g, b)
  window(name, "console").fg = color(r, g, b)
end

---@param name string
function clearWindow(name)
  local console = window(name, "console")
  console.text, console.links = "", {}
end

-- Mudlet echoes to labels too, as HTML; the package must not.
---@type fun(name: string, text: string)
function echo(name, text)
  check("ss", name, text)
  local console = window(name, "console")
  console.text = console.text .. text
end

---@type fun(name: string, text: string, scripts: string[], hints: string[], keep_format: boolean)
function echoPopup(name, text, scripts, hints, keep_format)
  check("ssttb", name, text, scripts, hints, keep_format)
  assert(#scripts == #hints, "each script needs a hint")
  assert(not table.concat(hints):find("[<&]"), "Qt would read markup in a hint")
  echo(name, text)
  window(name).links[text] = { scripts = scripts, hints = hints }
end

-- The map --------------------------------------------------------------------

local DIRECTIONS = " n ne e se s sw w nw up down in out "
local function is_direction(name)
  return DIRECTIONS:find(" " .. name .. " ", 1, true) ~= nil
end

---@return table<string, integer>
function getAreaTable()
  return fake.areas
end

---@param name string
---@return integer
function addAreaName(name)
  name = name:match("^%s*(.-)%s*$")
  assert(name ~= "" and not fake.areas[name], "an empty or repeated area name")
  fake.areas[name] = new_id()
  return fake.areas[name]
end

---@param id integer
---@return boolean
function roomExists(id)
  check("i", id)
  return fake.rooms[id] ~= nil
end

---@param id integer
function addRoom(id)
  check("i", id)
  fake.rooms[id] = fake.rooms[id] or { area = -1, at = { 0, 0, 0 }, exits = {}, stubs = {}, special = {}, doors = {} }
end

---@type fun(id: integer): integer
function getRoomArea(id)
  return room(id).area
end

---@type fun(id: integer, area: integer)
function setRoomArea(id, area)
  assert(area >= 1, "no such area")
  room(id).area = area
end

---@type fun(id: integer): integer, integer, integer
function getRoomCoordinates(id)
  local at = room(id).at
  return at[1], at[2], at[3]
end

---@type fun(id: integer, x: integer, y: integer, z: integer)
function setRoomCoordinates(id, x, y, z)
  check("iii", x, y, z)
  room(id).at = { x, y, z }
end

---@type fun(area: integer, x: integer, y: integer, z: integer): table<integer, integer>
function getRoomsByPosition(area, x, y, z)
  local found, index = {}, 0 -- it counts from zero
  for id, other in pairs(fake.rooms) do
    if other.area == area and other.at[1] == x and other.at[2] == y and other.at[3] == z then
      found[index], index = id, index + 1
    end
  end
  return found
end

---@type fun(id: integer, name: string)
function setRoomName(id, name)
  check("s", name)
  room(id).name = name
end

---@type fun(id: integer, environment: integer)
function setRoomEnv(id, environment)
  assert(environment >= 257 and environment <= 272, "an environment without a colour")
  room(id).environment = environment
end

---@type fun(from: integer, to: integer, direction: string)
function setExit(from, to, direction)
  assert(is_direction(direction) and (to == -1 or room(to)))
  room(from).exits[direction] = to > 0 and to or nil
end

---@type fun(id: integer, direction: string, present: boolean)
function setExitStub(id, direction, present)
  check("b", present)
  assert(is_direction(direction))
  room(id).stubs[direction] = present or nil
end

---@type fun(from: integer, to: integer, command: string)
function addSpecialExit(from, to, command)
  assert(room(to) and command ~= "")
  room(from).special[command] = to
end

---@param id integer
function clearSpecialExits(id)
  room(id).special = {}
end

---@type fun(id: integer): table<string, integer>
function getDoors(id)
  local copy = {}
  for name, status in pairs(room(id).doors) do
    copy[name] = status
  end
  return copy
end

---@type fun(id: integer, exit: string, status: integer)
function setDoor(id, exit, status)
  local it = room(id)
  assert(it.exits[exit] or it.stubs[exit] or not is_direction(exit) and it.special[exit], "a door needs an exit")
  assert(status >= 0 and status <= 3)
  it.doors[exit] = status > 0 and status or nil
end

---@param id integer
function centerview(id)
  fake.here = room(id)
end

-- What the tests use ---------------------------------------------------------

-- Runs the package's scripts, which the command line names, as Mudlet does.
function fake.install()
  for _, path in ipairs(arg) do
    dofile(path)
  end
end

-- Chooses from the menu of a thing in a pane.
function fake.click(pane, name, hint)
  local link = assert(window("oxidus." .. pane).links[name], "no link for " .. name)
  for i, offered in ipairs(link.hints) do
    if offered == hint then
      return assert(loadstring(link.scripts[i]))()
    end
  end
  error(name .. " offers only " .. table.concat(link.hints, ", "), 2)
end

function fake.text(pane)
  return (window("oxidus." .. pane).text:gsub("%d%d:%d%d ", "TIME "))
end

-- Returns a room of the map as one line.
function fake.describe(it)
  local ways = {}
  local function add(name, to)
    ways[#ways + 1] = name .. ">" .. to .. (it.doors[name] and "/" .. it.doors[name] or "")
  end
  for _, exits in ipairs({ it.exits, it.special }) do
    for name, to in pairs(exits) do
      add(name, room(to).name)
    end
  end
  for name in pairs(it.stubs) do
    add(name, "?")
  end
  table.sort(ways)
  return ("%s (%s): %s"):format(it.name, table.concat(it.at, ","), table.concat(ways, " "))
end

function fake.expect(got, want)
  if got ~= want then
    error(("\n got: %s\nwant: %s"):format(tostring(got), tostring(want)), 2)
  end
end

return fake
