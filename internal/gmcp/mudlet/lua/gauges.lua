-- Writes gauges as rows of bars. A bar is its name and figures, on a background that is partly filled.

---@class Gauge
---@field name string
---@field value number
---@field max number
---@field color? string as markup names it, or "#rrggbb"

local colors = oxidus.colors

local gauges = {}
oxidus.gauges = gauges

-- In cells. A bar must leave its row the two cells that wrapping keeps for itself.
local MIN_WIDTH, MAX_WIDTH, MARGIN = 18, 40, 2

---All are light enough to bear dark text.
---@type table<string, Color>
local FILLS = {
  black = colors.faint,
  red = colors.danger,
  green = colors.good,
  yellow = colors.heading,
  blue = { 115, 150, 235 },
  magenta = colors.private,
  cyan = { 100, 195, 195 },
  white = colors.text,
  gray = colors.faint,
}
local LIGHTEN_BRIGHT, LIGHTEN_CUSTOM = 0.25, 0.45

---@param color Color
---@param share number of the way to white
---@return Color
local function lighten(color, share)
  local function part(i)
    return math.floor(color[i] + (255 - color[i]) * share)
  end
  return { part(1), part(2), part(3) }
end

---@param name string
---@return Color
local function fill_named(name)
  local red, green, blue = name:match("^#(%x%x)(%x%x)(%x%x)$")
  if red then
    return lighten({ tonumber(red, 16), tonumber(green, 16), tonumber(blue, 16) }, LIGHTEN_CUSTOM)
  end
  local plain = FILLS[name:match("^bright%-(.+)")]
  return plain and lighten(plain, LIGHTEN_BRIGHT) or FILLS[name] or colors.player
end

---Writes a number in full, where Lua would use an exponent.
---@param number number
---@return string
function gauges.figure(number)
  return number % 1 == 0 and ("%.0f"):format(number) or tostring(number)
end

---Returns a gauge's text, exactly so wide. The name gives way to the figures.
---@param gauge Gauge
---@param width integer
---@return string
local function label(gauge, width)
  local figures = oxidus.split(" " .. gauges.figure(gauge.value) .. "/" .. gauges.figure(gauge.max), width)
  local name_width = width - #figures
  local name = gauge.name:gsub("[\t\n]", " ")
  if utf8.width(name) > name_width then
    name = name_width > 0 and oxidus.split(name, name_width - 1) .. "…" or ""
  end
  return name .. (" "):rep(name_width - utf8.width(name)) .. figures
end

---A bar looks empty or full only when its gauge is.
---@param gauge Gauge
---@param width integer
---@return integer
local function filled_cells(gauge, width)
  if gauge.value <= 0 then
    return 0
  elseif gauge.value >= gauge.max then
    return width
  end
  return math.max(math.floor(width * gauge.value / gauge.max), 1)
end

---Returns a paragraph for each row of bars.
---@param list Gauge[]
---@param columns integer
---@return Paragraph[]
function gauges.rows(list, columns)
  local per_row = math.max(math.min(math.floor((columns + 1) / (MIN_WIDTH + 1)), #list), 1)
  local width = math.min(math.floor((columns + 1) / per_row) - 1, MAX_WIDTH, columns - MARGIN)
  local rows = {}
  for i, gauge in ipairs(list) do
    if (i - 1) % per_row == 0 then
      rows[#rows + 1] = {}
    else
      table.insert(rows[#rows], { text = " ", color = colors.text, background = colors.pane })
    end
    local filled, rest = oxidus.split(label(gauge, width), filled_cells(gauge, width))
    table.insert(rows[#rows], { text = filled, color = colors.pane, background = fill_named(gauge.color or "") })
    table.insert(rows[#rows], { text = rest, color = colors.text, background = colors.menu })
  end
  return rows
end
