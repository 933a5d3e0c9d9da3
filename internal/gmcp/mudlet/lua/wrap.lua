-- Breaks styled text into the rows of a pane.

---@alias Color [integer, integer, integer]

---Some text in one style.
---@class Span
---@field text string
---@field color Color
---@field background? Color with one, it is a single word, and keeps all of its spaces
---@field click? fun()
---@field unbroken? boolean whether it wraps as one word

---Spans that start on a row of their own.
---@class Paragraph
---@field [integer] Span
---@field indent? integer
---@field click? fun() for a click beside the spans that have their own

---A word, or as much of it as fits on a row.
---@class Piece
---@field text string
---@field span Span
---@field column integer where it starts, from 0
---@field width integer

---@class Line
---@field [integer] Piece
---@field paragraph Paragraph

-- Rows after a paragraph's first are indented this much more.
local HANG = 2
local CHARACTER = ".[\128-\191]*"

---Returns as much of a text as fits in some cells, and the rest.
---@param text string
---@param cells integer
---@return string head, string rest
function oxidus.split(text, cells)
  local length, width = 0, 0
  for character in text:gmatch(CHARACTER) do
    width = width + utf8.width(character)
    if width > cells then
      break
    end
    length = length + #character
  end
  return text:sub(1, length), text:sub(length + 1)
end

---Cuts a word into parts no wider than a limit.
---@param word string
---@param limit integer
---@return string[]
local function cut(word, limit)
  if utf8.width(word) <= limit then
    return { word }
  end
  local parts = {}
  while word ~= "" do
    parts[#parts + 1], word = oxidus.split(word, limit)
  end
  return parts
end

---@param paragraph Paragraph
---@param columns integer at least 8
---@return Line[]
function oxidus.wrap(paragraph, columns)
  local indent = math.min(paragraph.indent or 0, math.floor(columns / 2))
  local lines, column = { { paragraph = paragraph } }, indent
  for _, span in ipairs(paragraph) do
    -- Not %s, which in some locales matches a byte within a character.
    local pattern = span.background and "(.+)( *)" or span.unbroken and "(.*[^ ])( *)" or "([^ \t\n]+)([ \t\n]*)"
    for word, spaces in span.text:gmatch(pattern) do
      for _, part in ipairs(cut(word, columns - indent - HANG)) do
        local width = utf8.width(part)
        if column + width > columns then
          lines[#lines + 1] = { paragraph = paragraph }
          column = indent + HANG
        end
        table.insert(lines[#lines], { text = part, span = span, column = column, width = width })
        column = column + width
      end
      column = column + #spaces
    end
  end
  return lines
end
