-- Builds Mudlet's map from Room.Info, and walks the routes that it finds.

---@class RoomInfo
---@field num integer
---@field name string
---@field area? string
---@field environment? string
---@field coords? [number, number, number]
---@field light string
---@field exits table<string, integer>
---@field doors? table<string, {status: integer}>

local map = {}
oxidus.map = map

-- The exits that Mudlet draws as directions: the name that its doors go by, and
-- a step that way. Any other label is a special exit.
---@type table<string, [string, integer, integer, integer]>
local DIRECTIONS = {
  n = { "n", 0, 1, 0 },
  ne = { "ne", 1, 1, 0 },
  e = { "e", 1, 0, 0 },
  se = { "se", 1, -1, 0 },
  s = { "s", 0, -1, 0 },
  sw = { "sw", -1, -1, 0 },
  w = { "w", -1, 0, 0 },
  nw = { "nw", -1, 1, 0 },
  u = { "up", 0, 0, 1 },
  d = { "down", 0, 0, -1 },
  ["in"] = { "in", 1, 1, 0 },
  out = { "out", -1, -1, 0 },
}
-- Two of the environments that Mudlet has colours for.
local GREEN, WHITE = 258, 263
local NO_DOOR, CLOSED = 0, 2

---@type RoomInfo?
local here
---@type table<integer, RoomInfo> the rooms seen since the package started
local seen = {}
---@type table<integer, table<integer, boolean>> for each unmapped room, those that lead to it
local waiting = {}

---@param name string?
---@return integer
local function area_id(name)
  name = (name or ""):match("^%s*(.-)%s*$") -- as Mudlet stores it
  name = name == "" and "Elsewhere" or name
  return getAreaTable()[name] or addAreaName(name)
end

---Finds a free place for a room without coordinates, by the way that led to it.
---@param num integer
---@param area integer
---@return integer, integer, integer
local function free_place(num, area)
  local x, y, z, step = 0, 0, 0, DIRECTIONS.se
  if here and roomExists(here.num) and getRoomArea(here.num) == area then
    x, y, z = getRoomCoordinates(here.num)
    for key, to in pairs(here.exits) do
      step = to == num and DIRECTIONS[key] or step
    end
  end
  while next(getRoomsByPosition(area, x, y, z)) do
    x, y, z = x + step[2], y + step[3], z + step[4]
  end
  return x, y, z
end

---@param info RoomInfo
local function place(info)
  local num, area, at = info.num, area_id(info.area), info.coords
  addRoom(num)
  if at then
    setRoomCoordinates(num, math.floor(at[1] + 0.5), math.floor(at[2] + 0.5), math.floor(at[3] + 0.5))
  elseif getRoomArea(num) ~= area then
    setRoomCoordinates(num, free_place(num, area))
  end
  if getRoomArea(num) ~= area then
    setRoomArea(num, area)
  end
  setRoomName(num, info.name)
  setRoomEnv(num, (info.environment or "indoors") == "indoors" and WHITE or GREEN)
end

---Makes a room's exits and doors those of info. A way not yet taken is a stub.
---@param info RoomInfo
local function link(info)
  local num, doors = info.num, info.doors or {}
  -- Mudlet takes a door away only while its exit stands.
  for name in pairs(getDoors(num)) do
    setDoor(num, name, NO_DOOR)
  end
  clearSpecialExits(num)
  for key, direction in pairs(DIRECTIONS) do
    local to = info.exits[key]
    local is_mapped = to ~= nil and roomExists(to)
    setExit(num, is_mapped and to or -1, direction[1])
    setExitStub(num, direction[1], to ~= nil and not is_mapped)
  end

  for key, to in pairs(info.exits) do
    local direction = DIRECTIONS[key]
    if not roomExists(to) then
      waiting[to] = waiting[to] or {}
      waiting[to][num] = true
    elseif not direction then
      addSpecialExit(num, to, key)
    end
    if doors[key] and (direction or roomExists(to)) then
      setDoor(num, direction and direction[1] or key, doors[key].status)
    end
  end
end

---@param info RoomInfo
local function arrive(info)
  -- In the dark the game withholds a room's name and exits: keep what is known.
  if info.light ~= "black" or not roomExists(info.num) then
    seen[info.num] = info
    place(info)
    link(info)
  end
  for from in pairs(waiting[info.num] or {}) do
    if roomExists(from) then
      link(seen[from])
    end
  end
  waiting[info.num] = nil
  here = info
  centerview(info.num)
end

---Mudlet calls this with a route, after a double click on a room.
function map.walk()
  local from = here and here.num
  for i, way in ipairs(speedWalkDir) do
    if from and getDoors(from)[way] == CLOSED then
      send("open " .. way, false)
    end
    send("go " .. way, false)
    from = tonumber(speedWalkPath[i])
  end
end

function map.start()
  local had_mapper, had_walk = mudlet.mapper_script, doSpeedWalk
  mudlet.mapper_script, doSpeedWalk = true, map.walk
  oxidus.on_stop(function()
    mudlet.mapper_script, doSpeedWalk = had_mapper, had_walk
  end)
  oxidus.follow("Room.Info", arrive)
end
