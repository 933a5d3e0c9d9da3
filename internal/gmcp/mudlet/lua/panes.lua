-- The column of panes at the right of the main window.
--
-- Text from the game goes only through echo and echoPopup into consoles, which
-- show it as it is. Labels read HTML and cecho reads tags, so neither gets any.

---@alias Color [integer, integer, integer]

local panes = {
  status = "oxidus.status",
  inv = "oxidus.inv",
  room = "oxidus.room",
  chat = "oxidus.chat",
  ---@type table<string, Color>
  colors = {
    text = { 215, 215, 205 },
    faint = { 140, 145, 150 },
    heading = { 230, 190, 100 },
    good = { 95, 175, 110 },
    warning = { 225, 165, 65 },
    danger = { 220, 90, 80 },
    private = { 205, 150, 230 },
  },
}
oxidus.panes = panes

local CONSOLES = { panes.status, panes.inv, panes.room, panes.chat }
local TRACK, BAR = "oxidus.track", "oxidus.bar"
local FONT_SIZE = 10
-- In pixels.
local GAP, GAUGE_HEIGHT, SCROLL_BAR_WIDTH, MAX_WIDTH = 4, 12, 18, 520

local gauge = { width = 0, share = 0 }
local has_map = false

---@param pane string
---@param color Color
function panes.use_color(pane, color)
  setFgColor(pane, color[1], color[2], color[3])
end

---@param pane string
---@param color Color
---@param text string
function panes.write(pane, color, text)
  panes.use_color(pane, color)
  echo(pane, text)
end

local function size_bar()
  resizeWindow(BAR, math.floor(gauge.width * gauge.share), GAUGE_HEIGHT)
end

---@param share number from 0 to 1
---@param color Color
function panes.set_gauge(share, color)
  gauge.share = share
  setBackgroundColor(BAR, color[1], color[2], color[3], 255)
  size_bar()
end

local function lay_out()
  local window_width, height = getMainWindowSize()
  local width = math.min(math.floor(window_width / 3), MAX_WIDTH)
  local x, y = window_width - width, 0
  local cell_width, cell_height = calcFontSize(FONT_SIZE)
  -- A change of border raises the event that this function handles.
  if getBorderRight() ~= width + GAP then
    setBorderRight(width + GAP)
  end

  ---@param name string
  ---@param tall number
  local function stack(name, tall)
    tall = math.max(math.floor(tall), 0)
    moveWindow(name, x, y)
    resizeWindow(name, width, tall)
    y = y + tall + GAP
  end

  -- Mudlet refuses while the player has a map window open, which serves as well.
  local map_height = math.floor(height * 0.3)
  has_map = createMapper(x, y, width, map_height) == true
  if has_map then
    y = map_height + GAP
  end
  moveWindow(BAR, x, y)
  stack(TRACK, GAUGE_HEIGHT)
  stack(panes.status, 3 * cell_height + GAP)
  stack(panes.inv, (height - y) * 0.38)
  stack(panes.room, (height - y) * 0.55)
  stack(panes.chat, height - y)

  gauge.width = width
  size_bar()
  for _, name in ipairs(CONSOLES) do
    setWindowWrap(name, math.max(math.floor((width - SCROLL_BAR_WIDTH) / cell_width), 10))
  end
end

-- Mudlet keeps windows until the profile closes, so they are hidden on removal,
-- and those of an earlier version are shown again here.
function panes.start()
  for _, name in ipairs({ TRACK, BAR }) do
    createLabel(name, 0, 0, 0, 0, 1)
    setBackgroundColor(name, 55, 58, 64, 255)
    showWindow(name)
  end
  for _, name in ipairs(CONSOLES) do
    createMiniConsole(name, 0, 0, 0, 0)
    setMiniConsoleFontSize(name, FONT_SIZE)
    setBackgroundColor(name, 22, 24, 28, 255)
    setBgColor(name, 22, 24, 28)
    if name ~= panes.status then
      enableScrollBar(name)
    end
    showWindow(name)
  end

  oxidus.on_stop(function()
    for _, name in ipairs({ TRACK, BAR, unpack(CONSOLES) }) do
      hideWindow(name)
    end
    if has_map then
      createMapper(0, 0, 0, 0)
    end
    -- The profile saves the border, so the one found at the start may be ours.
    setBorderRight(0)
  end)
  lay_out()
  oxidus.on("sysWindowResizeEvent", lay_out)
end
