-- The pane of the question that the game waits to have answered. A click on a choice answers it.

---@class Choice
---@field label string
---@field about? string
---@field command string

---@class Question
---@field text? string left out when there is no question
---@field required? boolean
---@field choices? Choice[]

local colors = oxidus.colors

local question = {}
oxidus.question = question

---@param choice Choice
---@param number integer
---@return Paragraph
local function choice_paragraph(choice, number)
  return {
    { text = number .. ". ", color = colors.faint },
    { text = choice.label .. "  ", color = colors.good },
    { text = choice.about or "", color = colors.faint },
    indent = 1,
    click = function()
      oxidus.commands.send(choice.command)
    end,
  }
end

---@param asked Question
---@return Paragraph[]
local function paragraphs_for(asked)
  if not asked.text then
    return {}
  end
  local paragraphs = {
    {
      { text = asked.text .. "  ", color = colors.heading },
      { text = asked.required and "An answer is needed." or "", color = colors.faint, unbroken = true },
    },
  }
  for number, choice in ipairs(asked.choices or {}) do
    table.insert(paragraphs, choice_paragraph(choice, number))
  end
  return paragraphs
end

function question.start()
  local paragraphs = {}
  local redraw, pane = oxidus.strip.add("question", function()
    return paragraphs
  end)
  local changed = oxidus.batched(0.05, function()
    redraw()
    pane:scroll_to(0)
  end)
  oxidus.on_state("Char.Question", function(body)
    paragraphs = paragraphs_for(body)
    changed()
  end)
end
