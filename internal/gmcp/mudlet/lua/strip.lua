-- The strip between the story and the command line. Each of its panes is as high as
-- its text, so a world that gives them none has no strip, and its bottom border is left alone.

local Pane = oxidus.Pane

local strip = {}
oxidus.strip = strip

local GAP = 3 -- pixels
-- A pane scrolls if it needs more than this share of the window's height.
local MAX_SHARE = 0.3
local MIN_ROWS = 3

---A pane of the strip.
---@class Band
---@field pane Pane
---@field write fun(columns: integer): Paragraph[]
---@field height integer in pixels, and 0 while it has no text

---@type Band[] from the bottom up
local bands = {}
local border = 0

---@param height integer
local function set_border(height)
  if height ~= border then
    border = height
    setBorderBottom(height)
  end
end

---@return integer width, integer window_height
local function room()
  local window_width, window_height = getMainWindowSize()
  return math.max(window_width - getBorderRight(), 0), window_height
end

---Gives a band its text, and works out its height.
---@param band Band
local function fill(band)
  local width, window_height = room()
  local columns = band.pane:columns_in(width)
  local paragraphs, rows = band.write(columns), 0
  for _, paragraph in ipairs(paragraphs) do
    rows = rows + #oxidus.wrap(paragraph, columns)
  end
  local function height()
    return (select(2, band.pane:size_for(0, rows)))
  end
  while rows > MIN_ROWS and height() > window_height * MAX_SHARE do
    rows = rows - 1
  end
  band.height = rows > 0 and height() or 0
  band.pane:set(nil, paragraphs)
end

local function place_bands()
  local width, window_height = room()
  local used = 0
  for _, band in ipairs(bands) do
    if band.height > 0 then
      band.pane:place(0, window_height - used - band.height, width, band.height)
      used = used + band.height + GAP
    else
      band.pane:hide()
    end
  end
  raiseEvent("oxidus.strip")
  set_border(used)
end

---Adds a pane above those that the strip has.
---@param name string
---@param write fun(columns: integer): Paragraph[] gives its text
---@return fun() redraw, Pane pane
function strip.add(name, write)
  local band = { pane = Pane.new(name), write = write, height = 0 }
  table.insert(bands, band)
  local function redraw()
    local earlier_height = band.height
    fill(band)
    if band.height ~= earlier_height then
      place_bands()
    end
  end
  return redraw, band.pane
end

function strip.start()
  bands = {}
  local function remove_border()
    bands = {}
    set_border(0)
  end
  oxidus.on_stop(remove_border)
  oxidus.on("sysExitEvent", remove_border) -- or the profile would save it
  oxidus.on("oxidus.layout", function()
    for _, band in ipairs(bands) do
      fill(band)
    end
    place_bands()
  end)
end
