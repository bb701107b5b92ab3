#!lua flags=allow-oom
-- Replaces or removes a record that has the expected version.
-- Parts:     records
-- Keys:      record keys
-- Arguments: now, ids: exactly one, expected, record: the replacement, or nil to remove
-- Reply:     D done, V another version, G gone

local record = request.record
local _, version = load_record(1)
if not version then
  return 'G'
elseif version ~= request.expected then
  return record and version == record.version and 'D' or 'V'
elseif record then
  store_record(1, record)
else
  remove_record(1)
end
return 'D'
