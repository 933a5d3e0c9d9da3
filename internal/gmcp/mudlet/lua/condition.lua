-- The pane of a world's gauges, the effects on the character, the time of day, and the other stats.

---@class StatName
---@field id string
---@field name string
---@field gauge? boolean
---@field color? string

---@class Effect
---@field name string
---@field remaining? number seconds

local colors, gauges, times = oxidus.colors, oxidus.gauges, oxidus.times

local condition = {}
oxidus.condition = condition

local MESSAGES = { "Char.StatNames", "Char.Vitals", "Char.Stats", "Char.Effects", "World.Time" }
local BETWEEN = "   "

---@type table<string, any> the last of each message
local bodies = {}
---@type table<string, number> when each came
local arrivals = {}

---Rounds, so that a timer that is a little early or late does not skip a second.
---@param message string
---@return integer
local function seconds_since(message)
  return math.max(math.floor(getEpoch() - arrivals[message] + 0.5), 0)
end

---@param text string
---@param color Color
---@return Span
local function entry(text, color)
  return { text = text:gsub("[\t\n]", " ") .. BETWEEN, color = color, unbroken = true }
end

---@return Gauge[] gauges, Paragraph others
local function read_stats()
  local list, others, vitals = {}, {}, bodies["Char.Vitals"]
  ---@type StatName[]
  local names = bodies["Char.StatNames"]
  for _, stat in ipairs(names) do
    local value = (stat.gauge and vitals or bodies["Char.Stats"])[stat.id]
    if value and stat.gauge then
      table.insert(list, { name = stat.name, color = stat.color, value = value, max = vitals["max" .. stat.id] or 0 })
    elseif value then
      table.insert(others, entry(stat.name .. " " .. gauges.figure(value), colors.text))
    end
  end
  return list, others
end

---An effect whose time is up stays at zero, since only the server can say that it has ended.
---@return Paragraph
local function time_and_effects()
  local paragraph, time = {}, bodies["World.Time"]
  if time.hour then
    local face = times.clock_face(time, seconds_since("World.Time"))
    table.insert(paragraph, entry(("Day %d, %s (%s)"):format(time.day, face, time.period), colors.heading))
  end
  ---@type Effect[]
  local effects = bodies["Char.Effects"]
  for _, effect in ipairs(effects) do
    local left = effect.remaining and " " .. times.duration(effect.remaining - seconds_since("Char.Effects"))
    table.insert(paragraph, entry(effect.name .. (left or ""), colors.private))
  end
  return paragraph
end

---@param columns integer
---@return Paragraph[]
local function write(columns)
  local list, others = read_stats()
  local paragraphs = gauges.rows(list, columns)
  for _, paragraph in ipairs({ time_and_effects(), others }) do
    if #paragraph > 0 then
      table.insert(paragraphs, paragraph)
    end
  end
  return paragraphs
end

function condition.start()
  local redraw = oxidus.strip.add("condition", write)
  local changed = oxidus.batched(0.05, redraw)
  local ticker ---@type integer?
  ---@param wanted boolean
  local function set_ticking(wanted)
    if wanted and not ticker then
      ticker = tempTimer(1, redraw, true)
    elseif ticker and not wanted then
      killTimer(ticker)
      ticker = nil
    end
  end
  oxidus.on_stop(function()
    set_ticking(false)
  end)

  for _, message in ipairs(MESSAGES) do
    bodies[message] = {}
    oxidus.on_state(message, function(body)
      bodies[message], arrivals[message] = body, getEpoch()
      set_ticking(#time_and_effects() > 0)
      changed()
    end)
  end
end
