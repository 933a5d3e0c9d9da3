-- The main window, its labels and consoles, and the mouse.

local check = require("testdata.fake.check")
local events = require("testdata.fake.events")

local windows = {
  all = {},
  border = 0,
  bottom_border = 0,
  -- What Mudlet's default window of 750 by 550 leaves.
  width = 750,
  height = 436,
  has_map_window = false,
  story = "",
}

local CELL_WIDTH, CELL_HEIGHT = 8, 17
local mouse = { x = 0, y = 0 }
local top_layer = 0

local function window(name, kind)
  local found = assert(windows.all[name], "no such window")
  assert(not kind or found.kind == kind, "the wrong kind of window")
  return found
end

local function color(...)
  for _, part in ipairs({ ... }) do
    assert(part % 1 == 0 and part >= 0 and part <= 255, "not a colour")
  end
  return table.concat({ ... }, ",")
end

local function create(kind, name, ...)
  check("siiii", name, ...)
  if not windows.all[name] then
    windows.all[name] = { kind = kind, shown = true, text = "", wrap = 100, x = 0, y = 0, width = 0, height = 0 }
    raiseWindow(name)
  end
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
  assert(width >= 0 and height >= 0)
  if windows.has_map_window then
    return nil
  end
  local is_first = not windows.all.mapper
  windows.all.mapper = { x = x, y = y, width = width, height = height, shown = width > 0, layer = 0 }
  if is_first then
    events.raise("mapOpenEvent")
  end
  return true
end

---@type fun(name: string, x: integer, y: integer)
function moveWindow(name, x, y)
  check("ii", x, y)
  window(name).x, window(name).y = x, y
end

---Mudlet counts a console's rows as it is resized, and leaves out those that another one covers.
local function is_covered(console)
  for _, it in pairs(windows.all) do
    local shares_columns = it.x < console.x + console.width and console.x < it.x + it.width
    local shares_rows = it.y < console.y + console.height and console.y < it.y + it.height
    if it.kind == "console" and it.shown and it.layer > console.layer and shares_columns and shares_rows then
      return true
    end
  end
  return false
end

---@type fun(name: string, width: integer, height: integer)
function resizeWindow(name, width, height)
  check("ii", width, height)
  assert(width >= 0 and height >= 0)
  window(name).width, window(name).height = width, height
  assert(window(name).kind ~= "console" or not is_covered(window(name)), name .. " would lose rows")
end

---@param name string
function showWindow(name)
  window(name).shown = true
end

---@param name string
function hideWindow(name)
  window(name).shown = false
end

---@param name string
function raiseWindow(name)
  top_layer = top_layer + 1
  window(name).layer = top_layer
end

---@return integer, integer
function getMainWindowSize()
  return windows.width, windows.height
end

---@return integer, integer
function getMousePosition()
  return mouse.x, mouse.y
end

---@return integer
function getBorderRight()
  return windows.border
end

---@param width integer
function setBorderRight(width)
  check("i", width)
  windows.border = width
  events.raise("sysWindowResizeEvent")
end

---@param height integer
function setBorderBottom(height)
  check("i", height)
  windows.bottom_border = height
  events.raise("sysWindowResizeEvent")
end

---@param name string
---@return integer, integer
function calcFontSize(name)
  window(name, "console")
  return CELL_WIDTH, CELL_HEIGHT
end

---@type fun(name: string, points: integer)
function setMiniConsoleFontSize(name, points)
  check("i", points)
  window(name, "console")
end

---@type fun(name: string, columns: integer)
function setWindowWrap(name, columns)
  check("i", columns)
  window(name, "console").wrap = columns
end

---@param name string
function disableScrollBar(name)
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
  window(name, "console").text = ""
  window(name).on_background = {}
end

---Mudlet echoes to labels too, as HTML; the package must not.
---@type fun(name: string, text: string)
function echo(name, text)
  check("ss", name, text)
  if name == "main" then
    windows.story = windows.story .. text
  else
    local console = window(name, "console")
    console.text = console.text .. text
    console.on_background[console.bg] = (console.on_background[console.bg] or "") .. text
  end
end

---@param field string
---@param letter string
---@return fun(name: string, value: any)
local function label_setter(field, letter)
  return function(name, value)
    check(letter, value)
    window(name, "label")[field] = value
  end
end

setLabelStyleSheet = label_setter("style", "s")
setLabelCursor = label_setter("cursor", "s")
setLabelClickCallback = label_setter("on_click", "f")
setLabelDoubleClickCallback = label_setter("on_double_click", "f")
setLabelMoveCallback = label_setter("on_move", "f")
setLabelWheelCallback = label_setter("on_wheel", "f")
setLabelOnLeave = label_setter("on_leave", "f")

-- What the tests use ---------------------------------------------------------

---@param width integer
---@param height integer
function windows.resize(width, height)
  windows.width, windows.height = width, height
  events.raise("sysWindowResizeEvent")
end

---Returns a pane's rows. It fails for text that Mudlet would clip, wrap or scroll away.
---@param pane string
---@return string[]
local function rows_of(pane)
  local console, rows = window("oxidus." .. pane, "console"), {}
  assert(console.shown, pane .. " is hidden")
  for row in (console.text .. "\n"):gmatch("([^\n]*)\n") do
    assert(utf8.width(row) * CELL_WIDTH <= console.width, "a row is clipped: " .. row)
    assert(utf8.width(row) < console.wrap, "a row is wrapped again: " .. row)
    rows[#rows + 1] = row:gsub(" +$", "")
  end
  assert(#rows * CELL_HEIGHT <= console.height, "the first row has scrolled away")
  return rows
end

---@param pane string
---@return string
function windows.text(pane)
  return (table.concat(rows_of(pane), "\n"):gsub("%d%d:%d%d", "TT:TT") .. "\n")
end

local function under_mouse()
  local top
  for _, it in pairs(windows.all) do
    local is_over = mouse.x >= it.x and mouse.x < it.x + it.width and mouse.y >= it.y and mouse.y < it.y + it.height
    if it.shown and is_over and (not top or it.layer > top.layer) then
      top = it
    end
  end
  return top
end

---Moves the mouse to the end of some text in a pane.
---@return table window, table event
local function point_at(pane, text)
  local console = window("oxidus." .. pane)
  for i, row in ipairs(rows_of(pane)) do
    local _, last = row:find(text, 1, true)
    if last then
      mouse.x = console.x + (utf8.width(row:sub(1, last)) - 0.5) * CELL_WIDTH
      mouse.y = console.y + math.floor((i - 0.5) * CELL_HEIGHT)
      local label = under_mouse()
      local event = { x = mouse.x - label.x, y = mouse.y - label.y }
      label.on_move(event)
      return label, event
    end
  end
  error(("no %q in\n%s"):format(text, windows.text(pane)), 3)
end

---@param pane string
---@param text string
function windows.click(pane, text)
  local label, event = point_at(pane, text)
  label.on_click(event)
end

---Presses again where the mouse is. Without a callback for that, Qt makes it another click.
function windows.click_again()
  local label = under_mouse()
  if label then
    (label.on_double_click or label.on_click)({ x = mouse.x - label.x, y = mouse.y - label.y })
  end
end

---@param pane string
---@param notches number towards the end
function windows.turn_wheel(pane, notches)
  local label, event = point_at(pane, rows_of(pane)[1])
  event.angleDeltaY = -120 * notches
  label.on_wheel(event)
end

return windows
