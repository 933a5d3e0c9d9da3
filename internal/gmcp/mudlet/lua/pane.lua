-- A pane: a heading that stays put, above paragraphs that wrap, scroll and take clicks.
--
-- Mudlet's consoles wrap only as they are written to, and scroll by splitting in
-- two. So a pane keeps its own text, and writes just the visible rows to a console.
-- A clear label lies on top, and takes the mouse.
--
-- Text from the game goes only through echo into consoles, which show it as it
-- is. Labels read HTML and cecho reads tags, so neither gets any.

---@type table<string, Color>
oxidus.colors = {
  text = { 215, 215, 205 },
  faint = { 150, 155, 160 },
  heading = { 230, 190, 100 },
  good = { 110, 190, 125 },
  warning = { 225, 165, 65 },
  danger = { 225, 100, 90 },
  private = { 205, 150, 230 },
  player = { 120, 190, 230 },
  pane = { 26, 28, 33 },
  menu = { 48, 52, 62 },
  pointed_at = { 66, 82, 112 },
}
local colors = oxidus.colors

---@class Pane
---@field private console string
---@field private glass string
---@field private background Color
---@field private heading? Paragraph
---@field private paragraphs Paragraph[]
---@field private lines Line[] all of the paragraphs, wrapped
---@field private wrapped table<Paragraph, Line[]> spares wrapping them again at the same width
---@field private visible Line[] what is on each row, the heading first
---@field private columns integer
---@field private all_rows integer
---@field private rows integer below the heading
---@field private scrolled integer how many lines are hidden above
---@field private follows boolean whether it stays at the end as text is added
---@field private pointed_at? Span|Paragraph
local Pane = {}
Pane.__index = Pane
oxidus.Pane = Pane

local FONT_SIZE = 10
local PADDING = 4 -- pixels
local MIN_COLUMNS = 8
-- Wide enough that Mudlet never wraps a row again.
local NO_WRAP = 10000
-- Mudlet reports one notch of a wheel as 120.
local WHEEL_PER_LINE = 60

---Returns the size in pixels that the pane needs for some text.
---@param columns integer
---@param rows integer with the heading
---@return integer width, integer height
function Pane:size_for(columns, rows)
  local cell_width, cell_height = calcFontSize(self.console)
  return columns * cell_width + 2 * PADDING, rows * cell_height + 2 * PADDING
end

---Returns how many columns of text fit in a width.
---@param width integer in pixels
---@return integer
function Pane:columns_in(width)
  local cell_width = calcFontSize(self.console)
  return math.max(math.floor((width - 2 * PADDING) / cell_width), MIN_COLUMNS)
end

---Mudlet keeps windows until the profile closes, so a pane is hidden when the
---package stops, and takes over the windows that an earlier version left.
---@param name string
---@param style? {background?: Color, follows?: boolean}
---@return Pane
function Pane.new(name, style)
  style = style or {}
  local self = setmetatable({
    console = "oxidus." .. name,
    glass = "oxidus." .. name .. ".glass",
    background = style.background or colors.pane,
    follows = style.follows or false,
    heading = {},
    paragraphs = {},
    lines = {},
    wrapped = {},
    visible = {},
    columns = MIN_COLUMNS,
    all_rows = 0,
    rows = 0,
    scrolled = 0,
  }, Pane)
  self:create_windows()
  self:listen()
  self:hide()
  oxidus.on_stop(function()
    self:hide()
  end)
  return self
end

---@private
function Pane:create_windows()
  local red, green, blue = unpack(self.background)
  createMiniConsole(self.console, 0, 0, 0, 0)
  setMiniConsoleFontSize(self.console, FONT_SIZE)
  setWindowWrap(self.console, NO_WRAP)
  disableScrollBar(self.console)
  setBackgroundColor(self.console, red, green, blue, 255)
  createLabel(self.glass, 0, 0, 0, 0, 0)
  local style = "background-color: transparent; border: %dpx solid rgb(%d, %d, %d);"
  setLabelStyleSheet(self.glass, style:format(PADDING, red, green, blue))
end

---@private
function Pane:listen()
  setLabelClickCallback(self.glass, function(mouse)
    local target = self:target_at(mouse)
    if target then
      target.click()
    end
  end)
  -- Without this, Qt takes the second press of a double click as another click.
  setLabelDoubleClickCallback(self.glass, function() end)
  setLabelMoveCallback(self.glass, function(mouse)
    self:point_at(self:target_at(mouse))
  end)
  setLabelOnLeave(self.glass, function()
    self:point_at(nil)
  end)
  local turned = 0 -- a touchpad turns the wheel by less than a line at a time
  setLabelWheelCallback(self.glass, function(wheel)
    local lines, rest = math.modf((turned - wheel.angleDeltaY) / WHEEL_PER_LINE)
    turned = rest * WHEEL_PER_LINE
    self:scroll_to(self.scrolled + lines)
  end)
end

---Returns what a click at a point would run.
---@private
---@param mouse {x: integer, y: integer}
---@return Span|Paragraph?
function Pane:target_at(mouse)
  local cell_width, cell_height = calcFontSize(self.console)
  local line = self.visible[math.floor((mouse.y - PADDING) / cell_height) + 1]
  if not line then
    return nil
  end
  local column = (mouse.x - PADDING) / cell_width
  for _, piece in ipairs(line) do
    -- A cell to each side makes a word of one letter easier to hit.
    if piece.span.click and column >= piece.column - 1 and column < piece.column + piece.width + 1 then
      return piece.span
    end
  end
  return line.paragraph.click and line.paragraph
end

---@private
---@param target Span|Paragraph?
function Pane:point_at(target)
  if target ~= self.pointed_at then
    self.pointed_at = target
    setLabelCursor(self.glass, target and "PointingHand" or "Arrow")
    self:paint()
  end
end

---@private
---@return integer
function Pane:last_scroll()
  -- A list that has been scrolled gives its last row to the way back.
  local rows = self.follows and self.rows or self.rows - 1
  return #self.lines > self.rows and #self.lines - rows or 0
end

---@param scrolled integer how many lines to hide above
function Pane:scroll_to(scrolled)
  self.scrolled = math.max(math.min(scrolled, self:last_scroll()), 0)
  self.visible = { self.heading and oxidus.wrap(self.heading, self.columns)[1] }
  local footer = self:footer()
  for row = 1, footer and self.rows - 1 or self.rows do
    self.visible[#self.visible + 1] = self.lines[self.scrolled + row]
  end
  self.visible[#self.visible + 1] = footer and oxidus.wrap(footer, self.columns)[1]
  self:paint()
end

---Returns the row that says what is hidden, and scrolls to it on a click.
---@private
---@return Paragraph?
function Pane:footer()
  local text, destination
  if self.rows < 2 then
    return nil
  elseif self.scrolled < self:last_scroll() then
    text, destination = "▼ more", self.scrolled + self.rows - 1
  elseif self.scrolled > 0 and not self.follows then
    text, destination = "▲ top", 0
  else
    return nil
  end
  return {
    { text = text, color = colors.faint },
    click = function()
      self:scroll_to(destination)
    end,
  }
end

---@private
function Pane:paint()
  local function write(text, color, is_pointed_at, background)
    setFgColor(self.console, unpack(color))
    setBgColor(self.console, unpack(is_pointed_at and colors.pointed_at or background or self.background))
    echo(self.console, text)
  end

  clearWindow(self.console)
  for row, line in ipairs(self.visible) do
    local whole_line, column = line.paragraph == self.pointed_at, 0
    for _, piece in ipairs(line) do
      write((" "):rep(piece.column - column), colors.text, whole_line)
      write(piece.text, piece.span.color, whole_line or piece.span == self.pointed_at, piece.span.background)
      column = piece.column + piece.width
    end
    write((" "):rep(self.columns - column) .. (row < #self.visible and "\n" or ""), colors.text, whole_line)
  end
end

---Wraps the text to the pane's size, and shows it.
---@private
---@param to_end boolean
function Pane:refill(to_end)
  local wrapped = {}
  self.rows = math.max(self.all_rows - (self.heading and 1 or 0), 0)
  self.lines = {}
  for _, paragraph in ipairs(self.paragraphs) do
    wrapped[paragraph] = self.wrapped[paragraph] or oxidus.wrap(paragraph, self.columns)
    for _, line in ipairs(wrapped[paragraph]) do
      self.lines[#self.lines + 1] = line
    end
  end
  self.wrapped = wrapped
  self:scroll_to(to_end and #self.lines or self.scrolled)
end

---@param heading Paragraph? of which one row is shown
---@param paragraphs Paragraph[]
function Pane:set(heading, paragraphs)
  local was_at_end = self.scrolled == self:last_scroll()
  self.heading = heading
  self.paragraphs = paragraphs
  self:refill(self.follows and was_at_end)
end

---Shows the pane in a box, in pixels.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
function Pane:place(x, y, width, height)
  local _, cell_height = calcFontSize(self.console)
  local inner_width = math.max(width - 2 * PADDING, 0)
  local inner_height = math.max(height - 2 * PADDING, 0)
  -- Mudlet counts a console's rows as it is resized, and leaves out any that a neighbour still covers.
  self:raise()
  moveWindow(self.console, x + PADDING, y + PADDING)
  resizeWindow(self.console, inner_width, inner_height)
  moveWindow(self.glass, x, y)
  resizeWindow(self.glass, width, height)
  showWindow(self.console)
  showWindow(self.glass)

  self.columns = self:columns_in(width)
  self.all_rows = math.floor(inner_height / cell_height)
  self.wrapped = {}
  self:refill(self.follows)
end

function Pane:raise()
  raiseWindow(self.console)
  raiseWindow(self.glass)
end

function Pane:hide()
  hideWindow(self.console)
  hideWindow(self.glass)
end
