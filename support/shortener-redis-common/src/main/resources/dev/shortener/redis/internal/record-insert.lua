#!lua flags=allow-oom
-- Stores each record whose id is free. A full Redis must allow it, since records are how access is taken away.
-- Parts:     records
-- Keys:      record keys
-- Arguments: now, ids, records
-- Reply:     for as many of the records as READ_BUDGET allows, the value that was there first, or '' if none was

local earlier, size = {}, 0
for i, record in ipairs(request.records) do
  earlier[i] = load_record(i) or ''
  if earlier[i] == '' then
    store_record(i, record)
  end
  size = size + #earlier[i]
  if size > READ_BUDGET then
    break
  end
end
return earlier
