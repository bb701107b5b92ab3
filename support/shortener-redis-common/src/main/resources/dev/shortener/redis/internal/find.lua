#!lua flags=no-writes,allow-oom
-- Looks up each code: its link if it has one, and otherwise its twins and tombstones.
-- Parts:     notes
-- Keys:      link, tombstones and twins of each code
-- Arguments: now, codes
-- Reply:     for as many codes as READ_BUDGET allows, one of {state, expire, created, visitors, originalUrl,
--            attributes}, {twins, tombstones} or {}. A tombstone is {code, until, detail}. An absent field is empty.

local function find(at, code)
  local link = call('HMGET', KEYS[at], 'state', 'expire', 'created', 'visitors', 'originalUrl', 'attributes')
  if link[1] and not is_removed(link[1], link[2]) then
    link[2], link[6] = link[2] or '', link[6] or ''
    return link, #link[5] + #link[6]
  end
  local notes = call('MGET', KEYS[at + 1], KEYS[at + 2])
  return (notes[1] or notes[2]) and {twins_in(notes[2], code), notes_in(notes[1], code)} or NONE, 0
end

local codes, found, size = request.codes, {}, 0

-- A client that guesses codes sends whole batches of which no key exists. One command detects that case.
if #codes > 1 and call('EXISTS', unpack(KEYS)) == 0 then
  for i = 1, #codes do
    found[i] = NONE
  end
  return found
end

for i, code in ipairs(codes) do
  local answer, bytes = find(3 * i - 2, code)
  found[i], size = answer, size + bytes
  if size > READ_BUDGET then
    break
  end
end
return found
