#!lua
-- Stores each record whose id is free. It is also loaded with the flag allow-oom, for records that take access away.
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
