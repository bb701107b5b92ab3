#!lua flags=allow-oom
-- Removes lapsed records and their index entries. A record that was written again since it was listed stays.
-- Parts:     records
-- Keys:      record keys
-- Arguments: now, ids
-- Reply:     0

for i, id in ipairs(request.ids) do
  local lapse = call('ZSCORE', RECORDS_BY_LAPSE, id)
  if lapse and tonumber(lapse) <= now then
    remove_record(i)
  end
end
return 0
