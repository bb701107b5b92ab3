#!lua flags=no-writes,allow-oom
-- Reads records.
-- Parts:     records
-- Keys:      record keys
-- Arguments: now, ids
-- Reply:     for as many of the ids as READ_BUDGET allows, the record's value, or '' if there is none

local values, size = {}, 0
for i = 1, #request.ids do
  values[i] = load_record(i) or ''
  size = size + #values[i]
  if size > READ_BUDGET then
    break
  end
end
return values
