-- Puts spans of time, and the game's time of day, into figures.

---@class WorldTime
---@field day integer
---@field hour integer
---@field minute integer
---@field period string
---@field day_seconds number the real length of a game day

local times = {}
oxidus.times = times

local UNITS = {
  { letter = "d", seconds = 86400 },
  { letter = "h", seconds = 3600 },
  { letter = "m", seconds = 60 },
  { letter = "s", seconds = 1 },
}
local MINUTES_PER_DAY, LAST_MINUTE = 24 * 60, 59

---Gives a span of time in its two largest units, as "4m 5s".
---@param seconds number
---@return string
function times.duration(seconds)
  local rest, parts = math.max(math.ceil(seconds), 0), {}
  for _, unit in ipairs(UNITS) do
    if #parts == 1 or #parts == 0 and rest >= unit.seconds then
      parts[#parts + 1] = math.floor(rest / unit.seconds) .. unit.letter
      rest = rest % unit.seconds
    end
  end
  return #parts > 0 and table.concat(parts, " ") or "0s"
end

---Reads the game's clock, as "08:05". It stops at the end of the hour, since the server sends the next one.
---@param time WorldTime
---@param seconds number real ones, since the time was sent
---@return string
function times.clock_face(time, seconds)
  local passed = time.day_seconds > 0 and math.floor(seconds * MINUTES_PER_DAY / time.day_seconds) or 0
  return ("%02d:%02d"):format(time.hour, math.min(time.minute + passed, LAST_MINUTE))
end
