-- Where the panes go, in the right border of the main window.

local Pane = oxidus.Pane

local layout = {
  has_mapper = false,
  map_width = 0,
  map_height = 0,
}
oxidus.layout = layout

local TRACK, BAR = "oxidus.track", "oxidus.bar"
-- In pixels.
local GAP, GAUGE_HEIGHT = 3, 4
local MIN_COLUMN, MAX_COLUMN = 170, 420
local TWO_COLUMNS_FROM = 1600
-- A window lower than one of these has no room for that pane. Talk is in the story too.
local MAP_FROM, CHAT_FROM = 300, 500

local gauge = { width = 0, share = 0 }

local function size_bar()
  resizeWindow(BAR, math.floor(gauge.width * gauge.share), GAUGE_HEIGHT)
end

---@param share number from 0 to 1
---@param color Color
function layout.set_gauge(share, color)
  gauge.share = share
  setBackgroundColor(BAR, color[1], color[2], color[3], 255)
  size_bar()
end

---Something that takes a share of a column's height.
---@class Part
---@field share number
---@field place fun(x: integer, y: integer, width: integer, height: integer)

---@param x integer
---@param y integer
---@param width integer
---@param height integer
local function place_map(x, y, width, height)
  local _, heading_height = layout.map:size_for(0, 1)
  layout.map:place(x, y, width, heading_height)
  layout.map_width, layout.map_height = width, height - heading_height
  createMapper(x, y + heading_height, layout.map_width, layout.map_height)
end

---@param x integer
---@param y integer
---@param width integer
---@param height integer
local function place_carried(x, y, width, height)
  for _, name in ipairs({ TRACK, BAR }) do
    moveWindow(name, x, y)
  end
  resizeWindow(TRACK, width, GAUGE_HEIGHT)
  gauge.width = width
  size_bar()
  layout.carried:place(x, y + GAUGE_HEIGHT, width, math.max(height - GAUGE_HEIGHT, 0))
end

---@param pane Pane
---@param share number
---@return Part
local function plain_part(pane, share)
  return {
    share = share,
    place = function(...)
      pane:place(...)
    end,
  }
end

---Fills a column from top to bottom.
---@param parts Part[]
---@param x integer
---@param width integer
---@param height integer
local function stack(parts, x, width, height)
  local shares = 0
  for _, part in ipairs(parts) do
    shares = shares + part.share
  end
  local y = 0
  for _, part in ipairs(parts) do
    local tall = math.floor((height + GAP - y) * part.share / shares)
    part.place(x, y, width, math.max(tall - GAP, 0))
    y = y + tall
    shares = shares - part.share
  end
end

---Returns the parts of each column, from the left. A part that has no room is hidden.
---@param window_width integer
---@param height integer
---@return Part[][]
local function arrange(window_width, height)
  local lists = { plain_part(layout.here, 11), { share = 9, place = place_carried } }
  local others = window_width >= TWO_COLUMNS_FROM and {} or lists
  if layout.has_mapper and height >= MAP_FROM then
    table.insert(others, 1, { share = 12, place = place_map })
  else
    layout.map:hide()
    createMapper(0, 0, 0, 0)
  end
  if height >= CHAT_FROM then
    table.insert(others, plain_part(layout.chat, 7))
  else
    layout.chat:hide()
  end
  return others ~= lists and #others > 0 and { lists, others } or { lists }
end

---What the panes were last laid out for.
local laid_out = {}

local function lay_out()
  local window_width, height = getMainWindowSize()
  local columns = arrange(window_width, height)
  local share = #columns == 1 and 0.34 or 0.21
  local width = math.max(math.min(math.floor(window_width * share), MAX_COLUMN), MIN_COLUMN)
  local border = #columns * (width + GAP)
  laid_out = { width = window_width, height = height, border = border }
  setBorderRight(border)
  for i, parts in ipairs(columns) do
    stack(parts, window_width - border + GAP + (i - 1) * (width + GAP), width, height)
  end
  raiseEvent("oxidus.layout")
end

---A change of any border raises the event too, and must not close a menu.
local function resized()
  local width, height = getMainWindowSize()
  if width ~= laid_out.width or height ~= laid_out.height or getBorderRight() ~= laid_out.border then
    lay_out()
  end
end

function layout.start()
  layout.map = Pane.new("map")
  layout.here = Pane.new("here")
  layout.carried = Pane.new("carried")
  layout.chat = Pane.new("chat", { follows = true })
  for _, name in ipairs({ TRACK, BAR }) do
    createLabel(name, 0, 0, 0, 0, 1)
    setBackgroundColor(name, 55, 58, 64, 255)
    showWindow(name)
  end
  -- Mudlet refuses while the player has a map window open, which serves as well.
  layout.has_mapper = createMapper(0, 0, 0, 0) == true

  oxidus.on_stop(function()
    hideWindow(TRACK)
    hideWindow(BAR)
    createMapper(0, 0, 0, 0)
    -- The profile saves the border, so the one found at the start may be ours.
    setBorderRight(0)
  end)
  lay_out()
  oxidus.on("sysWindowResizeEvent", resized)
end
