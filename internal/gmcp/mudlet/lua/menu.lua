-- The menu of what can be done to a thing, a player or the place, as the game lists it.
--
-- Mudlet's own menus must be filled before the click, so this one is a pane.

---@class Action
---@field label string
---@field command string
---@field echo? string
---@field unfinished? boolean

---The body of a Char.Actions request. With no field, it asks about the place.
---@class Subject
---@field id? string
---@field player? string
---@field verb? string

local Pane, colors = oxidus.Pane, oxidus.colors

local menu = {}
oxidus.menu = menu

local MIN_COLUMNS, MAX_COLUMNS = 16, 44

---@type Pane
local pane
---@type {subject: Subject, y: integer}? the click that waits for its answer
local awaited

local function close()
  awaited = nil
  pane:hide()
end

---@param action Action
local function choose(action)
  close()
  if action.unfinished then
    printCmdLine(action.command)
  else
    oxidus.commands.send(action.command, action.echo)
  end
end

---Puts the menu beside the panes, so that it hides no list and is not under the pointer.
---@param heading Paragraph
---@param paragraphs Paragraph[] of one span each
---@param y integer of the click
local function place(heading, paragraphs, y)
  local window_width, window_height = getMainWindowSize()
  local right = window_width - getBorderRight()
  local columns = math.max(MIN_COLUMNS, utf8.width(heading[1].text))
  for _, paragraph in ipairs(paragraphs) do
    columns = math.max(columns, utf8.width(paragraph[1].text) + paragraph.indent)
  end
  columns = math.min(columns, MAX_COLUMNS)
  while columns > MIN_COLUMNS and pane:size_for(columns, 0) > right do
    columns = columns - 1
  end

  local rows = 1
  for _, paragraph in ipairs(paragraphs) do
    rows = rows + #oxidus.wrap(paragraph, columns)
  end
  local width, height = pane:size_for(columns, rows)
  height = math.min(height, window_height)
  local _, heading_height = pane:size_for(0, 1)
  local top = math.max(math.min(y - heading_height, window_height - height), 0)
  pane:place(math.max(right - width, 0), top, width, height)
end

---@param a Subject
---@param b Subject
---@return boolean
local function is_same(a, b)
  return a.id == b.id and a.player == b.player and a.verb == b.verb
end

---@param answer {about: Subject, name: string?, actions: Action[]}
local function show(answer)
  -- The player's own scripts may ask too, and a slow answer may be to an earlier click.
  if not awaited or not is_same(answer.about, awaited.subject) then
    return
  end
  local paragraphs = {}
  for i, action in ipairs(answer.actions) do
    paragraphs[i] = {
      { text = action.label, color = colors.text },
      indent = 1,
      click = function()
        choose(action)
      end,
    }
  end
  if #paragraphs == 0 then
    paragraphs[1] = { { text = "Nothing to do", color = colors.faint }, indent = 1, click = close }
  end
  local heading = { { text = answer.name or "", color = colors.heading }, click = close }
  pane:set(heading, paragraphs)
  place(heading, paragraphs, awaited.y)
  pane:scroll_to(0)
  awaited = nil
end

---Asks what can be done. The menu opens when the answer comes.
---@param subject Subject
function menu.open(subject)
  close()
  local _, y = getMousePosition()
  awaited = { subject = subject, y = y }
  oxidus.request("Char.Actions", subject)
end

function menu.start()
  pane = Pane.new("menu", { background = colors.menu })
  oxidus.on_message("Char.Actions", show)
  oxidus.on("oxidus.strip", function()
    pane:raise() -- the strip's panes have just come to the top
  end)
  for _, event in ipairs({
    "sysWindowMousePressEvent",
    "sysMapWindowMousePressEvent",
    "sysDataSendRequest",
    "sysDisconnectionEvent",
    "oxidus.layout",
  }) do
    oxidus.on(event, close)
  end
end
